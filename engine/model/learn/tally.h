/* Precision and recall of clusters, by phrases, as in Figure 3 of Zhang and Weld (2013). */
#pragma once

#include "model/label/label.h"

#include <math.h>

typedef struct {
    guint output;
    guint gold;
    guint correct;
} PskClusterCounts;

/* In the diverse view the phrases of one head count once, and a cluster that is left with one head
 * is no cluster. A head is correct if one of its phrases is both in the output and in the gold. */
typedef enum { PSK_VIEW_ALL, PSK_VIEW_DIVERSE, PSK_N_VIEWS } PskClusterView;

typedef struct {
    PskClusterCounts views[PSK_N_VIEWS];
} PskClusterTally;

/* Compares an output with the label's gold. A single phrase is no output. */
PskClusterTally psk_cluster_tally(const PskLabel *label, PskPhraseSet output);

void psk_cluster_tally_add(PskClusterTally *sum, PskClusterTally more);

/* These two give NAN where there is nothing to count. */
static inline double psk_counts_get_precision(PskClusterCounts counts)
{
    return counts.output > 0 ? (double)counts.correct / counts.output : NAN;
}

static inline double psk_counts_get_recall(PskClusterCounts counts)
{
    return counts.gold > 0 ? (double)counts.correct / counts.gold : NAN;
}

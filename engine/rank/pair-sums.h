/* Sums the features of each pair's events, a few days at a time. A pair's sums are held only from
 * its first event to its last, which for most is the same, so memory does not grow with all pairs.
 */
#pragma once

#include "rank/pairs.h"

typedef struct {
    /* A day's PSK_EVIDENCE_FEATURES. One thread calls it at a time. */
    GBytes *(*load_day)(gpointer data, PskDate day, GError **error);
    gpointer load_data;
    /* Called once for each pair, by threads side by side. `sums` is laid out as a pair's features,
     * and lent for the call. */
    void (*take_pair)(gpointer data, guint index, float *sums, guint worker);
    gpointer take_data;
} PskPairSums;

/* The table has had all links of all events. */
gboolean psk_pair_sums_run(const PskPairSums *sums, const PskPairTable *pairs, const PskTask *task,
                           GError **error);

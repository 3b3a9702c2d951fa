/* Proportions with their 95% confidence intervals. */
#pragma once

#include "model/learn/tally.h"

/* All NAN where there was nothing to count. */
typedef struct {
    double value;
    double low;
    double high;
} PskShare;

/* Wilson's score interval, for items that were sampled independently. */
PskShare psk_share_of(guint part, guint whole);

typedef struct {
    PskShare precision;
    PskShare recall;
} PskClusterScore;

/* The phrases of a cluster are not independent, so the intervals come from resampling whole
 * clusters: a seeded percentile bootstrap over an array of PskClusterTally. */
PskClusterScore psk_score_clusters(const GArray *tallies, PskClusterView view);

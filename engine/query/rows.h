/* Pairs and phrases as lists show them. */
#pragma once

#include "base/date.h"

#include <math.h>

/* A pair as a list shows it; see PskPair. */
typedef struct {
    guint64 id;
    guint rank; /* in the whole ranking, from 1, without gaps where pairs were rejected */
    PskDate first_day;
    const char *templates[2];
    const char *args[2];
    double confidence; /* NAN where the method is not calibrated */
    double score;
    double chirps_score;
    guint64 n_instances;
    guint n_events;
    guint n_days;
    guint n_outlets;
    gboolean diverse;
} PskPairRow;

/* Its confidence, or its score where it has none. */
static inline double psk_pair_row_get_strength(const PskPairRow *row)
{
    return isnan(row->confidence) ? row->score : row->confidence;
}

typedef struct {
    const char *template; /* {a0} comes first */
    guint n_pairs;
} PskPhraseRow;

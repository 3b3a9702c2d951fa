/* A pair: two predicates, as they were seen in events. Its strings and arrays belong to whatever
 * holds the record. */
#pragma once

#include "base/date.h"
#include "core/predicate.h"

#include <math.h>

/* Two mentions in one event that support a pair. */
typedef struct {
    guint64 event;
    PskDate day;       /* the event's first */
    guint mentions[2]; /* of template 1 and of template 2, as indexes into the event's */
    PskSlotMap map;    /* from the pair's slots to the event's arguments */
} PskInstance;

typedef struct {
    guint64 id;
    guint rank;               /* from 1 */
    const char *templates[2]; /* normalized: see core/template.h */
    const char *heads[2];
    double confidence; /* NAN where the method is not calibrated */
    double score;
    double chirps_score;
    guint64 n_instances; /* pairs of distinct texts, of which `instances` keeps a few */
    guint n_events;
    guint n_days;
    guint n_outlets;
    gboolean diverse;
    const char *args[PSK_MOST_SLOTS]; /* those of the first instance; "" past the last slot */
    PskInstance *instances;           /* the best event's first; an event's lie together */
    guint n_kept_instances;
    float *features; /* PSK_N_PAIR_FEATURES of them, or NULL for a method without */
    /* Only while mining. */
    const PskPredicate *predicates[2];
    PskSlotMap map; /* from the second predicate's slots to the first's */
} PskPair;

/* Its confidence, or its score where it has none. */
static inline double psk_pair_get_strength(const PskPair *pair)
{
    return isnan(pair->confidence) ? pair->score : pair->confidence;
}

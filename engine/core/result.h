/* What mining finds besides events. Strings and arrays belong to whatever holds the record. */
#pragma once

#include "base/date.h"
#include "core/feature.h"

#include <math.h>

/* Two mentions in one event that support a pair. */
typedef struct {
    guint64 event;
    PskDate day;       /* the event's */
    guint mentions[2]; /* of template 1 and of template 2, as indexes into the event's */
    gboolean swapped;  /* the pair's {a0} is the event's {a1} */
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
    const char *args[2];    /* those of the first instance */
    PskInstance *instances; /* the best event's first; an event's lie together */
    guint n_kept_instances;
    float *features; /* PSK_N_PAIR_FEATURES of them, or NULL for a method without */
} PskPair;

/* Its confidence, or its score where it has none. */
static inline double psk_pair_get_strength(const PskPair *pair)
{
    return isnan(pair->confidence) ? pair->score : pair->confidence;
}

typedef struct {
    const char *template; /* {a1} comes first where the member reverses the first one's slots */
    double score;
    guint n_events;
} PskClusterMember;

typedef struct {
    guint64 id; /* a hash of its members */
    guint rank;
    PskClusterMember *members;
    guint n_members;
} PskCluster;

/* A spike in the series of an entity or of a pair of entities. */
typedef struct {
    PskDate day;
    const char *names[2]; /* the second is "" for a single entity */
    guint n_articles;
    guint n_outlets;
    double expected; /* the articles that its usual share of the news would give */
    double score;
} PskBurst;

/* A burst: a spike in the series of an entity or of a pair of entities. */
#pragma once

#include "base/date.h"

typedef struct {
    PskDate day;
    const char *names[2]; /* the second is "" for a single entity */
    guint n_articles;
    guint n_outlets;
    double expected; /* the articles that its usual share of the news would give */
    double score;
    guint64 story;        /* of most of its articles, or 0 */
    const char *headline; /* the story's, and its outlet; NULL until they are looked up */
    const char *headline_outlet;
} PskBurst;

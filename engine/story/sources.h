/* A day's articles as tf-idf vectors for finding stories: one for each source, which is a set of
 * copies.
 *
 * A term weighs more in a title or a name, and the rarer it usually is. A vector gets unit length,
 * and then each term shrinks unless it is bursting today. So two sources that share only a standing
 * topic are less alike than their plain cosine says. */
#pragma once

#include "core/day.h"
#include "story/term-rates.h"

typedef struct {
    guint32 term; /* an index into the day's terms */
    float weight;
} PskWeightedTerm;

typedef struct {
    guint article; /* the copy that stands for all: the first, or else the first with a lead */
    guint64 outlet;
    PskWeightedTerm *terms; /* the title's come first */
    guint n_terms;
    guint n_title_terms;
} PskSourceVector;

typedef struct {
    PskSourceVector *sources;
    guint n_sources;
    guint *source_of; /* for each article */
    PskTerm *terms;   /* ascending */
    guint n_terms;
    /* For each term. */
    guint8 *is_name; /* in most of the sources that hold it */
    float *excess;   /* the share of its count that lies above twice the usual count */
} PskDaySources;

/* Also adds the day to `rates`. */
PskDaySources psk_day_sources_make(PskArena *arena, const PskVocabulary *vocabulary,
                                   const PskDay *parsed, PskTermRates *rates);

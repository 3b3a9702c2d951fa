/* The aligned predicates of two texts, as `compare` lists them. */
#pragma once

#include "lexicon/compare/alignment.h"

/* Where a predicate stands in its text. The arguments are in the order of the first's slots. */
typedef struct {
    PskSpan predicate;
    PskSpan args[PSK_MOST_SLOTS]; /* empty where there is none */
} PskMatchSpans;

typedef struct {
    /* The second is written over the first's slots. A word that no predicate holds is its lemma. */
    const char *templates[2];
    double confidence;
    PskAlignmentSource source;
    PskMatchSpans spans[2];
} PskPredicateMatch;

/* The surest first, in the arena. `same_event` is the chance that the texts report one event. */
PskPredicateMatch *psk_matches_list(const PskAlignment *alignment, double same_event,
                                    PskArena *arena, guint *n_matches);

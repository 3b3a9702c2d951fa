/* The sum of some sources' vectors, and how alike two such sums are. */
#pragma once

#include "story/sources.h"

typedef struct {
    PskWeightedTerm *terms; /* of a large sum, only the heaviest */
    guint n_terms;
    guint capacity; /* 0 while the terms are borrowed */
    float size;     /* the number of sources */
} PskCentroid;

/* Scratch space for one day's centroids. */
typedef struct {
    const PskDaySources *day;
    float *weights; /* a zero for each of the day's terms, between calls */
    PskArena *arena;
} PskCentroidSpace;

PskCentroidSpace psk_centroid_space_make(PskArena *arena, const PskDaySources *day);

static inline PskCentroid psk_centroid_of_source(const PskSourceVector *source)
{
    return (PskCentroid){source->terms, source->n_terms, 0, 1};
}

/* `sum` may start as zeros. */
void psk_centroid_add(PskCentroidSpace *space, PskCentroid *sum, const PskCentroid *part);

/* Keeps the `most` heaviest terms of a sum that has been added to, heaviest first. */
void psk_centroid_cut(PskCentroid *sum, guint most);

/* The dot product of the two means, which is the mean product of their sources, with two changes.
 * Sharing both names and other words earns a bonus, since one alone is a topic ("Kim Jong Un") or a
 * formula ("tests positive"). And the term that adds most is discounted. */
float psk_centroid_compare(PskCentroidSpace *space, const PskCentroid *first,
                           const PskCentroid *second);

/* The squared length of the mean. It is the lower, the more the sources differ. */
float psk_centroid_get_square(const PskCentroid *centroid);

/* Sparse vectors of weighted terms, for cosine similarity. */
#pragma once

#include <glib.h>

/* A hash of a word, or of any other context. */
typedef guint32 PskTerm;

/* Terms ascend. Weights have unit length. */
typedef struct {
    PskTerm *terms;
    float *weights;
    guint n_terms;
} PskTermVector;

float psk_vector_cosine(const PskTermVector *first, const PskTermVector *second);

/* The cosine of what is left of both without the terms in `ignored`, a set. */
float psk_vector_cosine_without(const PskTermVector *first, const PskTermVector *second,
                                const GArray *ignored);

guint psk_vector_count_shared(const PskTermVector *first, const PskTermVector *second);

/* 0 for a term that it lacks. */
float psk_vector_get_weight(const PskTermVector *vector, PskTerm term);

/* Scales the weights to unit length. */
void psk_vector_normalize(PskTermVector *vector);

/* Things described by the contexts that they occur in, for cosine similarity. A context weighs by
 * its positive pointwise mutual information with the thing, damped where it was seen seldom. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 thing;
    guint32 context;
    float count;
} PskContextCount;

typedef struct PskContextVectors PskContextVectors;

/* Keeps each thing's heaviest contexts. `cells` is an array of PskContextCount in any order. Their
 * counts are multiples of one power of two, so that sums of them do not depend on it. */
PskContextVectors *psk_context_vectors_new(const GArray *cells);
void psk_context_vectors_free(PskContextVectors *vectors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskContextVectors, psk_context_vectors_free)

/* 0 where either is unknown. Threads may call it side by side. */
float psk_context_vectors_compare(const PskContextVectors *vectors, guint32 first, guint32 second);

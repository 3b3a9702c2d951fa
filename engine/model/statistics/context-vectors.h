/* Things described by the contexts that they occur in, for cosine similarity. A context weighs by
 * its positive pointwise mutual information with the thing, damped where it was seen seldom. */
#pragma once

#include <glib.h>

typedef struct PskContextVectors PskContextVectors;

PskContextVectors *psk_context_vectors_new(void);
void psk_context_vectors_free(PskContextVectors *profiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskContextVectors, psk_context_vectors_free)

void psk_context_vectors_add(PskContextVectors *profiles, guint32 thing, guint32 context,
                             float count);

/* Ends the adding. Keeps each thing's heaviest contexts among those counted `least_count` times. */
void psk_context_vectors_finish(PskContextVectors *profiles, float least_count);

/* 0 where either is unknown. */
float psk_context_vectors_compare(const PskContextVectors *profiles, guint32 first, guint32 second);

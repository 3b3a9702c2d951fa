/* How often two things are paired in events, against how often each is paired at all. */
#pragma once

#include "model/statistics/context-vectors.h"

typedef struct PskAssociations PskAssociations;

PskAssociations *psk_associations_new(void);
void psk_associations_free(PskAssociations *associations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskAssociations, psk_associations_free)

/* One pairing, which counts for `strength`, from 0 to 1. Pairings of one `occasion` that come in a
 * row count once. */
void psk_associations_add(PskAssociations *associations, guint32 first, guint32 second,
                          guint64 occasion, float strength);

typedef struct {
    float count;
    float strength;    /* summed */
    float share;       /* of the geometric mean of the two things' strengths */
    float loyalty;     /* of the lesser */
    float familiarity; /* the lesser of the two things' strengths */
    float lift;        /* log of the strength over what chance would give */
} PskAssociation;

/* Leaves out `own_count` pairings of `own_strength` in all: the evidence that is being judged. */
PskAssociation psk_associations_measure(const PskAssociations *associations, guint32 first,
                                        guint32 second, float own_count, float own_strength);

/* Each thing described by what it is paired with. */
PskContextVectors *psk_associations_make_vectors(const PskAssociations *associations);

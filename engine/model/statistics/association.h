/* How often two things are paired, against how often each is paired at all. */
#pragma once

#include "base/counts.h"
#include "model/statistics/context-vectors.h"

/* The key of two things, in either order, in a table of pairings. */
static inline guint64 psk_pairing_key(guint32 first, guint32 second)
{
    return (guint64)MIN(first, second) << 32 | MAX(first, second);
}

/* Counts one pairing, which is worth `strength`, from 0 to 1. */
void psk_pairings_add(PskMap *pairings, guint64 key, float strength);

/* A table of pairings with its sums. */
typedef struct {
    const PskMap *pairings;
    PskMap *totals; /* thing -> double */
    double total;
} PskAssociations;

/* Keeps the pointer. */
PskAssociations psk_associations_make(const PskMap *pairings);
void psk_associations_clear(PskAssociations *associations);

/* Keeps the sums right where a count in the table has changed. They stay exact. */
void psk_associations_update(PskAssociations *associations, guint64 key, PskCount before,
                             PskCount after);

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
PskContextVectors *psk_pairings_make_vectors(const PskMap *pairings);

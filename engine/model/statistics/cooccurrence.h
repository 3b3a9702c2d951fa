/* Which verbs have taken the same arguments on one day. It is the temporal heuristic over many
 * days, roughly and cheaply, so that an event can draw on the others before any is decided. */
#pragma once

#include "core/reading.h"
#include "model/statistics/association.h"

/* Pairings of verbs in their shapes, for each PskSlotMap, and then of verbs alone. */
enum { PSK_COOCCURRENCE_OF_VERBS = 2, PSK_N_COOCCURRENCE_TABLES };

/* The tables start empty: two verbs are paired once a day. */
void psk_cooccurrence_count_day(PskMap *const *tables, const GPtrArray *propositions);

typedef struct PskCooccurrence PskCooccurrence;

/* Keeps pointers to the tables. */
PskCooccurrence *psk_cooccurrence_new(PskMap *const *tables);
void psk_cooccurrence_free(PskCooccurrence *cooccurrence);

/* For tables that change: the sums of one, which the caller keeps right, and a call to make after
 * the changes. */
PskAssociations *psk_cooccurrence_get_sums(PskCooccurrence *cooccurrence, guint table);
void psk_cooccurrence_refresh(PskCooccurrence *cooccurrence);

/* Each runs from 0 to about 1. One day is left out: it may be the event that is being judged. */
typedef struct {
    float verbs;         /* how much of the two verbs' pairings is with each other */
    float usages;        /* the same with prepositions, voice and the order of the slots */
    float crossed;       /* how much higher that is for the other order */
    float partners;      /* how alike the verbs are that each is paired with */
    float unfamiliarity; /* of the verb that has been paired less */
} PskCooccurrenceScores;

PskCooccurrenceScores psk_cooccurrence_measure(const PskCooccurrence *cooccurrence,
                                               const PskPredicate *first,
                                               const PskPredicate *second, PskSlotMap map);

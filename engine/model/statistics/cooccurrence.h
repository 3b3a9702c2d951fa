/* Which verbs have joined the same two words on other days. It is the temporal heuristic over the
 * whole corpus, roughly and cheaply, so that an event can draw on the others before any is decided.
 */
#pragma once

#include "core/day.h"

typedef struct PskCooccurrence PskCooccurrence;

PskCooccurrence *psk_cooccurrence_new(void);
void psk_cooccurrence_free(PskCooccurrence *parallels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCooccurrence, psk_cooccurrence_free)

/* Days come in order, and then the finish. `uses` is a day's propositions. */
void psk_cooccurrence_add_day(PskCooccurrence *parallels, PskDate date, const GPtrArray *uses);
void psk_cooccurrence_finish(PskCooccurrence *parallels);

/* Each runs from 0 to about 1. One day is left out: it may be the event that is being judged. */
typedef struct {
    float verbs;         /* how much of the two verbs' pairings is with each other */
    float usages;        /* the same with prepositions, voice and the order of the slots */
    float crossed;       /* how much higher that is for the other order */
    float partners;      /* how alike the verbs are that each is paired with */
    float unfamiliarity; /* of the verb that has been paired less */
} PskCooccurrenceScores;

PskCooccurrenceScores psk_cooccurrence_measure(const PskCooccurrence *parallels,
                                               const PskPredicate *first,
                                               const PskPredicate *second, gboolean reversed);

/* Which verbs have joined the same two words on other days. It is the temporal heuristic over the
 * whole corpus, roughly and cheaply, so that an event can draw on the others before any is decided.
 */
#pragma once

#include "model/features/frame.h"

typedef struct PskParallels PskParallels;

PskParallels *psk_parallels_new(void);
void psk_parallels_free(PskParallels *parallels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParallels, psk_parallels_free)

/* Days come in order, and then the finish. `uses` is from psk_frames_read_day(). */
void psk_parallels_add_day(PskParallels *parallels, PskDate date, const GArray *uses);
void psk_parallels_finish(PskParallels *parallels);

/* Each runs from 0 to about 1. One day is left out: it may be the event that is being judged. */
typedef struct {
    float verbs;         /* how much of the two verbs' pairings is with each other */
    float frames;        /* the same with prepositions, voice and the order of the slots */
    float crossed;       /* how much higher that is for the other order */
    float partners;      /* how alike the verbs are that each is paired with */
    float unfamiliarity; /* of the verb that has been paired less */
} PskParallel;

PskParallel psk_parallels_measure(const PskParallels *parallels, const PskFrame *first,
                                  const PskFrame *second, gboolean reversed);

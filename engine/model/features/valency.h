/* How the corpus uses each verb. A shape that a verb seldom has ("{a0} respond {a1}") is more
 * likely a misreading than a phrase. */
#pragma once

#include "model/features/frame.h"

typedef struct PskValency PskValency;

PskValency *psk_valency_new(void);
void psk_valency_free(PskValency *valency);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskValency, psk_valency_free)

/* `uses` is from psk_frames_read_day(). */
void psk_valency_add_day(PskValency *valency, const GArray *uses);

typedef struct {
    float shape_share; /* of the verb's uses, those with the frame's shape */
    /* Of the verb's uses with this preposition and no object, those in the other voice. */
    float other_voice_share;
} PskHabit;

PskHabit psk_valency_measure(const PskValency *valency, const PskFrame *frame);

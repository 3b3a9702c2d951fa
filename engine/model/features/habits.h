/* How the corpus uses each verb. A shape that a verb seldom has ("{a0} respond {a1}") is more
 * likely a misreading than a phrase. */
#pragma once

#include "model/features/frame.h"

typedef struct PskHabits PskHabits;

PskHabits *psk_habits_new(void);
void psk_habits_free(PskHabits *habits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskHabits, psk_habits_free)

/* `uses` is from psk_frames_read_day(). */
void psk_habits_add_day(PskHabits *habits, const GArray *uses);

typedef struct {
    float shape_share; /* of the verb's uses, those with the frame's shape */
    /* Of the verb's uses with this preposition and no object, those in the other voice. */
    float other_voice_share;
} PskHabit;

PskHabit psk_habits_measure(const PskHabits *habits, const PskFrame *frame);

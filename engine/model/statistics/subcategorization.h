/* How the corpus uses each verb. A shape that a verb seldom has ("{a0} respond {a1}") is more
 * likely a misreading than a phrase. */
#pragma once

#include "core/day.h"

typedef struct PskSubcategorization PskSubcategorization;

PskSubcategorization *psk_subcategorization_new(void);
void psk_subcategorization_free(PskSubcategorization *habits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSubcategorization, psk_subcategorization_free)

/* `uses` is a day's propositions. */
void psk_subcategorization_add_day(PskSubcategorization *habits, const GPtrArray *uses);

typedef struct {
    float shape_share; /* of the verb's uses, those with the predicate's shape */
    /* Of the verb's uses with this preposition and no object, those in the other voice. */
    float other_voice_share;
} PskShapeShares;

PskShapeShares psk_subcategorization_measure(const PskSubcategorization *habits,
                                             const PskPredicate *predicate);

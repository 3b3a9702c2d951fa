/* Subcategorization: the shapes in which the corpus uses each verb. A shape that a verb seldom has
 * ("{a0} respond {a1}") is more likely a misreading than a phrase. */
#pragma once

#include "base/counts.h"
#include "core/proposition.h"

void psk_subcategorization_count(PskMap *counts, const GPtrArray *propositions);

typedef struct {
    float shape_share; /* of the verb's uses with that many slots, those in the predicate's shape */
    /* Of the verb's uses with this preposition and no object, those in the other voice. */
    float other_voice_share;
} PskShapeShares;

PskShapeShares psk_subcategorization_measure(const PskMap *counts, const PskPredicate *predicate);

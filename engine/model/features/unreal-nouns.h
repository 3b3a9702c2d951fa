/* Event nouns that report no event: "planned takeover", "blocks takeover", "lifts ban".
 *
 * A noun's template has lost the word that says so. Left in, "lifts ban on" would support the pair
 * of "ban" and "ban on", and "ends partnership with" would pair "cut ties" with "partnership". */
#pragma once

#include "core/day.h"
#include "model/features/contradiction.h"

/* Takes their propositions out of the day. */
void psk_day_drop_unreal_nouns(PskDay *day, const PskOpposites *opposites);

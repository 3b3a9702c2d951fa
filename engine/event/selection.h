/* Picks the propositions of a day that count as news, and finds what their arguments refer to. */
#pragma once

#include "core/method.h"
#include "event/entity.h"
#include "extract/usage.h"

/* Whether the proposition comes from the settings' extractor and meets the lexical constraint. */
gboolean psk_proposition_is_admitted(const PskProposition *proposition,
                                     const PskMethodSettings *settings, const PskMap *usage);

/* Leaves in `day->propositions` those that are admitted and are not boilerplate. The day's terms
 * have been weighed. */
void psk_day_select_propositions(PskDay *day, const PskMethodSettings *settings,
                                 const PskMap *usage);

/* Sets their entities, and leaves those whose arguments have words and differ. */
void psk_day_find_entities(PskDay *day, PskEntityReader *entities);

/* Background facts: "the bank cut rates last year" stands in the news of the day that it raises
 * them. Tense alone does not show it, since a lead tells the day's own event in the past too. */
#pragma once

#include "base/date.h"
#include "core/reading.h"

/* `words` is data/words/past-time.txt. */
gboolean psk_proposition_looks_back(GHashTable *words, const PskProposition *proposition);

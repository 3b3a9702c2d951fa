/* Background facts: "the bank cut rates last year" stands in the news of the day that it raises
 * them. Tense alone does not show it, since a lead tells the day's own event in the past too. */
#pragma once

#include "base/date.h"
#include "core/proposition.h"

/* `words` is data/words/hindsight.txt, `text` the proposition's sentence, and `day` its article's.
 */
gboolean psk_proposition_looks_back(GHashTable *words, const PskProposition *proposition,
                                    const char *text, PskDate day);

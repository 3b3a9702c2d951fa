/* Propositions whose predicate is an event noun.
 *
 * Every way of saying it gives one template: "Norvik's takeover of Tellwave", "Tellwave takeover by
 * Norvik" and "Norvik completes takeover of Tellwave" are all `{a0}'s takeover of {a1}`, and also
 * `takeover of {a0}`. "Halden's death" and "Halden death" are `death of {a0}`. */
#pragma once

#include "extract/event-noun.h"
#include "extract/extractions.h"

void psk_extract_nouns(const PskSyntax *tree, const PskEventNouns *nouns, PskExtractions *found);

/* Decides whether a predicate states a whole fact with its subject alone: "Halden resigns", "Veske
 * arrested", "Okonta dead", but not "Norvik buys" or "Halden says".
 *
 * The predicates of complete-verbs.txt and complete-states.txt always do, so "dies at 91" also
 * gives
 * `{a0} die`. Any other does only where its sentence gives it no complement. */
#pragma once

#include "extract/nominal.h"
#include "extract/valency.h"

/* `phrase` ends in the predicate and its particles. Adds the adjective or noun that belongs to it
 * ("test positive", "catch fire") and returns TRUE, or returns FALSE if it is no whole fact. */
gboolean psk_one_slot_complete(const PskSyntax *tree, const PskValency *valency,
                               PskRelation *phrase);

/* Whether the subject can be the only argument: not the "30" of "man, 30 dies", or the "Oil" of
 * "Oil and gas output falls". */
gboolean psk_one_slot_takes(const PskNode *predicate, const PskNominal *subject);

/* Propositions from a dependency tree, as Chirps takes them from PropS (Stanovsky et al., 2016).
 *
 * Each predicate starts a phrase at its subject, and the phrase grows to the right: through
 * particles, results ("test positive") and controlled verbs ("agree to buy"). Every complement met
 * on the way ends one proposition. A common noun may also go into the phrase, which then goes on:
 * "cuts jobs in Dublin" gives `{a0} cut {a1}` and `{a0} cut job in {a1}`. An object and an oblique
 * make a gapped template, `cut {a0} in {a1}`. Coordinated arguments give a proposition each.
 *
 * PropS first rewrites the tree into a graph of its own; we walk the tree as it is. */
#pragma once

#include "extract/extractions.h"

void psk_extract_from_tree(const PskSyntax *tree, PskExtractions *found);

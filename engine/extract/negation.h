/* Finds what negates a predicate or a noun phrase. */
#pragma once

#include "extract/syntax.h"

/* The predicate's own "not", "never", "neither", "nor" or the "no" of "no longer", or NULL. */
const PskNode *psk_node_find_negation(const PskNode *predicate);

/* Also counts "without" and the negation of a coordinated verb: "did not buy X or sell Y". */
gboolean psk_node_is_negated(const PskNode *predicate);

/* The words that negate a noun phrase, as they would stand before it: "no", "not" (one bank),
 * "neither" or "none of". NULL if it is not negated, as in "No 1 choice" and "no less than 50". */
const char *psk_node_find_negative_determiner(const PskNode *noun);

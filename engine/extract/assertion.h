/* Decides whether a sentence states a clause as a fact.
 *
 * It does not in a question, a condition, a purpose, a quotation or a clausal complement, under a
 * modal, or beside a hedge: "allegedly", "no evidence that", "..., a rival claims". A plain source
 * after the clause ("..., police said") leaves it asserted. */
#pragma once

#include "core/proposition.h"
#include "extract/syntax.h"

/* Which of ASSERTED, MODAL, COMPLEMENT and SUBORDINATE hold. */
PskPropositionFlags psk_assertion_find_flags(const PskSyntax *tree, const PskNode *predicate);

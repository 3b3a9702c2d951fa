/* What holds for all the propositions of one predicate: its subject, tense and assertion. The
 * subject may be its own, the noun that a pronoun stands for, or one that is only implied. */
#pragma once

#include "extract/confidence.h"
#include "extract/verb.h"

typedef struct {
    const PskNode *predicate;
    const PskNode *subject; /* NULL if there is none; it may be a pronoun */
    const PskNode *gap;     /* the noun that a relative clause has as its object, or NULL */
    gboolean is_collective; /* it holds of its coordinated subjects together, and of none alone */
    PskTense tense;
    PskPropositionFlags flags; /* ASSERTED, NEGATED, MODAL, COMPLEMENT, SUBORDINATE */
    PskCues cues;              /* about how the subject was found */
} PskClause;

PskClause psk_clause_read(const PskSyntax *tree, const PskNode *predicate);

/* What holds for all the propositions of one predicate: its subject, voice, tense and standing. */
#pragma once

#include "core/proposition.h"
#include "extract/confidence.h"
#include "extract/syntax.h"

typedef struct {
    const PskNode *predicate;
    const PskNode *subject; /* NULL if there is none; it may be a pronoun */
    const PskNode *gap;     /* the noun that a relative clause has as its object, or NULL */
    PskTense tense;
    PskPropositionFlags flags; /* ASSERTED, NEGATED, MODAL, COMPLEMENT, SUBORDINATE */
    PskCues cues;              /* about how the subject was found */
} PskClause;

PskClause psk_clause_read(const PskSyntax *tree, const PskNode *predicate);

/* A verb, or any other word with a copula or a subject. */
gboolean psk_node_is_predicate(const PskNode *node);

gboolean psk_node_is_passive(const PskNode *verb);
gboolean psk_node_is_infinitive(const PskNode *verb);

/* The "not" or "never" of a predicate, or NULL. */
const PskNode *psk_node_find_negation(const PskNode *predicate);

/* What part a noun or a prepositional phrase plays beside a predicate: a word of its template, a
 * participant, or a circumstance. Also adds those of the first kind to a relation phrase. */
#pragma once

#include "extract/valency.h"

/* `word` is the noun's verb or preposition, or NULL. */
gboolean psk_role_is_idiom(const PskSyntax *tree, const PskNode *word, const PskNode *noun);

/* A template holds no name, amount or time: it would fit one event only. */
gboolean psk_role_can_inline(const PskNode *noun);

gboolean psk_role_is_circumstance(const PskSyntax *tree, const PskRelation *phrase,
                                  const PskNode *oblique);

/* "comes under fire for X", "is charged with murder in X": the first oblique is part of the
 * predicate if it is an idiom, or a bare noun that the verb needs. */
gboolean psk_role_completes_verb(const PskSyntax *tree, const PskRelation *phrase,
                                 const PskNode *oblique);

/* Whether the verb says nothing of its object alone: "puts X on Y", "leaves X in doubt". */
gboolean psk_role_needs_place(const PskSyntax *tree, const PskValency *valency);

/* "Halden in court" has dropped a "be". "Help for tenants" and "Halden on the merger" have not. */
gboolean psk_role_implies_copula(const PskNode *preposition);

/* The cues of a template that ends in the oblique's preposition. */
PskCues psk_role_judge_oblique(const PskSyntax *tree, const PskRelation *phrase,
                               const PskNode *oblique);

/* A noun with "no" negates the phrase. */
void psk_relation_inline_noun(PskRelation *phrase, const PskSyntax *tree, const PskNode *noun);

void psk_relation_add_particles(PskRelation *phrase, const PskValency *valency);

/* What follows the object and is still the verb's: finds X "guilty", puts X "on hold", forces X "to
 * close". FALSE, with the phrase unchanged, if there is nothing that a template can hold. */
gboolean psk_relation_add_after_object(PskRelation *phrase, const PskSyntax *tree,
                                       const PskValency *valency);

/* Moves an object that names nobody new from the valency into the phrase, and says whether it did:
 * "defends herself", "lets you reserve seats". */
gboolean psk_role_inline_pronoun(PskRelation *phrase, PskValency *valency);

/* Whether the verb has a clause, and says nothing without it. "warns of floods" does not need one.
 */
gboolean psk_role_needs_clause(const PskSyntax *tree, const PskValency *valency);

/* Whether the verb has any complement beside its object. */
gboolean psk_role_has_complement(const PskSyntax *tree, const PskRelation *phrase,
                                 const PskValency *valency);

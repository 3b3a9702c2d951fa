#include "extract/role.h"

#include "extract/argument.h"
#include "extract/negation.h"

gboolean psk_role_is_idiom(const PskSyntax *tree, const PskNode *word, const PskNode *noun)
{
    if (word && word->dep == PSK_DEP_CASE && noun->child_deps & PSK_DEPS(COMPOUND))
        return FALSE;
    return word && psk_syntax_classes_of_pair(tree, word, noun) & PSK_WORD_IDIOM;
}

gboolean psk_role_can_inline(const PskNode *noun)
{
    PskNominal nominal;
    return noun->upos == PSK_UPOS_NOUN && !psk_node_is_code(noun) && !noun[1].is_bound &&
           psk_nominal_from_node(noun, &nominal) && nominal.argument.kind == PSK_ARGUMENT_COMMON &&
           nominal.head == noun;
}

gboolean psk_role_is_circumstance(const PskSyntax *tree, const PskWording *phrase,
                                  const PskNode *oblique)
{
    if (oblique->classes & (PSK_WORD_TIME | PSK_WORD_DAY))
        return TRUE;
    const PskNode *preposition = psk_node_find_preposition(oblique);
    /* "dies at 90", "an attack on Norvik" and "cracks down on Norvik" name no place. */
    if (psk_node_has_lemma(preposition, "at") && oblique->upos == PSK_UPOS_NUM)
        return FALSE;
    if (psk_node_has_lemma(preposition, "on") &&
        (oblique->dep == PSK_DEP_NMOD || preposition[-1].classes & PSK_WORD_PARTICLE))
        return FALSE;
    return psk_is_circumstance(tree, phrase->head, preposition,
                               (phrase->flags & PSK_PROPOSITION_PASSIVE) != 0);
}

gboolean psk_role_completes_verb(const PskSyntax *tree, const PskWording *phrase,
                                 const PskNode *oblique)
{
    const PskNode *preposition = psk_node_find_preposition(oblique);
    if (psk_role_is_idiom(tree, preposition, oblique))
        return TRUE;
    return preposition == oblique - 1 && oblique->xpos == PSK_XPOS_NN &&
           psk_role_can_inline(oblique) && oblique->dep != PSK_DEP_OBL_AGENT &&
           !psk_role_is_circumstance(tree, phrase, oblique);
}

gboolean psk_role_needs_place(const PskSyntax *tree, const PskValency *valency)
{
    if (valency->n_obliques == 0 || valency->particles[0])
        return FALSE;
    const PskNode *oblique = valency->obliques[0];
    const PskNode *preposition = psk_node_find_preposition(oblique);
    if (psk_node_has_lemma(preposition, "out"))
        return TRUE;
    if (!psk_node_has_lemma(valency->predicate, "leave"))
        return (valency->predicate->classes & PSK_WORD_PLACING_VERB) != 0;
    return psk_role_is_idiom(tree, preposition, oblique) ||
           (valency->object->xpos == PSK_XPOS_NNS && oblique->upos == PSK_UPOS_NOUN);
}

gboolean psk_role_implies_copula(const PskNode *preposition)
{
    return psk_node_has_lemma(preposition, "out") ||
           !(preposition->classes & PSK_WORD_GOAL || psk_node_has_lemma(preposition, "on"));
}

/* After most verbs "as" opens a clause, whose verb the parser took for a noun. */
static gboolean may_open_clause(const PskSyntax *tree, const PskWording *phrase,
                                const PskNode *preposition)
{
    return psk_node_has_lemma(preposition, "as") && phrase->head &&
           !(psk_syntax_classes_of_pair(tree, phrase->head, preposition) & PSK_WORD_COMPLEMENT);
}

/* "with or without X", and a preposition from the middle of a name. */
static gboolean is_misplaced(const PskNode *preposition)
{
    return preposition[-1].upos == PSK_UPOS_CCONJ ||
           (preposition[-1].head == preposition->head && psk_node_is_nominal(preposition - 1));
}

PskCues psk_role_judge_oblique(const PskSyntax *tree, const PskWording *phrase,
                               const PskNode *oblique)
{
    const PskNode *preposition = psk_node_find_preposition(oblique);
    /* "opens with no fans" does not deny the opening. */
    gboolean denies_itself =
        psk_node_has_lemma(preposition, "with") && psk_node_find_negative_determiner(oblique);
    /* "leaves with Norvik plotting a bid" */
    const PskNode *participle = psk_node_find_child(oblique, PSK_DEPS(ACL));
    gboolean opens_clause =
        may_open_clause(tree, phrase, preposition) ||
        (psk_node_has_lemma(preposition, "with") && participle && psk_node_is_name(oblique) &&
         participle->xpos == PSK_XPOS_VBG && participle[-1].upos != PSK_UPOS_PUNCT);
    /* "calls for Halden to resign" does not call for Halden. */
    gboolean is_addressee =
        psk_node_has_lemma(preposition, "for") && phrase->head &&
        psk_syntax_classes_of_pair(tree, phrase->head, preposition) & PSK_WORD_DIRECTIVE &&
        psk_node_is_name(oblique) && psk_node_get_last(oblique)[1].xpos == PSK_XPOS_TO;
    return is_addressee || opens_clause || denies_itself || is_misplaced(preposition)
               ? PSK_CUE_ILL_FORMED
               : 0;
}

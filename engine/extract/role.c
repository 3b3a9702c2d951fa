#include "extract/role.h"

#include "extract/argument.h"
#include "extract/negation.h"
#include "extract/verb.h"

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

gboolean psk_role_is_circumstance(const PskSyntax *tree, const PskRelation *phrase,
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

gboolean psk_role_completes_verb(const PskSyntax *tree, const PskRelation *phrase,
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
static gboolean may_open_clause(const PskSyntax *tree, const PskRelation *phrase,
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

PskCues psk_role_judge_oblique(const PskSyntax *tree, const PskRelation *phrase,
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

void psk_relation_inline_noun(PskRelation *phrase, const PskSyntax *tree, const PskNode *noun)
{
    psk_relation_add_noun(phrase, tree, noun);
    psk_relation_negate_by(phrase, psk_node_find_negative_determiner(noun));
}

gboolean psk_role_inline_pronoun(PskRelation *phrase, PskValency *valency)
{
    const PskNode *object = valency->object;
    if (object != valency->predicate + 1 || object->upos != PSK_UPOS_PRON || valency->dative ||
        valency->is_ill_formed)
        return FALSE;
    g_autofree char *form = g_ascii_strdown(object->form, -1);
    gboolean is_reflexive = g_str_has_suffix(form, "self") || g_str_has_suffix(form, "selves");
    if (is_reflexive ? valency->predicate->classes & (PSK_WORD_CAUSATIVE | PSK_WORD_NAMING_VERB) &&
                           valency->n_obliques == 0 && !valency->particles[0]
                     : !(g_str_equal(form, "you") && valency->open))
        return FALSE;
    psk_relation_add(phrase, PSK_RELATION_FORM, object);
    valency->object = NULL;
    return TRUE;
}

gboolean psk_role_has_complement(const PskSyntax *tree, const PskRelation *phrase,
                                 const PskValency *valency)
{
    for (guint i = 0; i < valency->n_obliques; i++)
        if (!psk_role_is_circumstance(tree, phrase, valency->obliques[i]))
            return TRUE;
    return valency->dative || valency->open || valency->has_clause || valency->result;
}

gboolean psk_role_needs_clause(const PskSyntax *tree, const PskValency *valency)
{
    const PskNode *verb = valency->predicate;
    return valency->has_clause &&
           !(valency->n_obliques > 0 &&
             psk_node_find_preposition(valency->obliques[0]) == verb + 1 &&
             psk_syntax_classes_of_pair(tree, verb, verb + 1) & PSK_WORD_COMPLEMENT);
}

void psk_relation_add_particles(PskRelation *phrase, const PskValency *valency)
{
    for (guint i = 0; i < G_N_ELEMENTS(valency->particles) && valency->particles[i]; i++)
        psk_relation_add(phrase, PSK_RELATION_FORM, valency->particles[i]);
}

/* forces X "to close", lets X "use app" */
static gboolean add_caused_action(PskRelation *phrase, const PskSyntax *tree, const PskNode *verb)
{
    PskValency valency = psk_valency_read(tree, verb);
    gboolean has_noun = valency.object && psk_role_can_inline(valency.object);
    gboolean has_adjective = valency.result && !psk_node_is_nominal(valency.result);
    if (verb->xpos != PSK_XPOS_VB || valency.open || valency.has_clause || valency.is_ill_formed ||
        (verb->classes & PSK_WORD_LIGHT_VERB && !has_noun && !has_adjective &&
         !valency.particles[0]))
        return FALSE;
    if (psk_node_find_negation(verb))
        psk_relation_add(phrase, PSK_RELATION_NOT, NULL);
    psk_relation_add_marker(phrase, verb);
    psk_relation_add(phrase, PSK_RELATION_LEMMA, verb);
    psk_relation_add_particles(phrase, &valency);
    if (has_noun)
        psk_relation_inline_noun(phrase, tree, valency.object);
    if (has_adjective)
        psk_relation_add(phrase, PSK_RELATION_FORM, valency.result);
    if ((valency.object && !has_noun) || valency.n_obliques > 0)
        phrase->flags |= PSK_PROPOSITION_PARTIAL;
    return TRUE;
}

gboolean psk_relation_add_after_object(PskRelation *phrase, const PskSyntax *tree,
                                       const PskValency *valency)
{
    const PskNode *oblique = valency->n_obliques > 0 ? valency->obliques[0] : NULL;
    if (valency->result && !psk_node_is_nominal(valency->result)) {
        psk_relation_add(phrase, PSK_RELATION_FORM, valency->result);
    } else if (valency->result && psk_role_can_inline(valency->result)) {
        psk_relation_inline_noun(phrase, tree, valency->result);
    } else if (oblique && valency->predicate->classes & PSK_WORD_LIGHT_VERB &&
               psk_role_is_idiom(tree, psk_node_find_preposition(oblique), oblique)) {
        psk_relation_add_preposition(phrase, oblique);
        psk_relation_inline_noun(phrase, tree, oblique);
    } else {
        return valency->open && valency->predicate->classes & PSK_WORD_CAUSATIVE &&
               add_caused_action(phrase, tree, valency->open);
    }
    return TRUE;
}

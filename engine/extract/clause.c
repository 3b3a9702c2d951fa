#include "extract/clause.h"

#include "extract/subject.h"

gboolean psk_node_is_predicate(const PskNode *node)
{
    return node->upos == PSK_UPOS_VERB || node->child_deps & (PSK_SUBJECT_DEPS | PSK_DEPS(COP));
}

gboolean psk_node_is_infinitive(const PskNode *verb)
{
    return psk_node_find_word(verb, PSK_DEPS(MARK), "to") && verb->xpos != PSK_XPOS_VBG;
}

/* In "will buy X and sell Y", the auxiliaries of "sell" are those of "buy". */
static const PskNode *find_auxiliary_holder(const PskNode *verb)
{
    while (verb->dep == PSK_DEP_CONJ &&
           !(verb->child_deps & (PSK_ANY_SUBJECT_DEPS | PSK_AUXILIARY_DEPS)) &&
           verb->xpos == verb->head->xpos)
        verb = verb->head;
    return verb;
}

gboolean psk_node_is_passive(const PskNode *verb)
{
    if (verb->xpos != PSK_XPOS_VBN || verb->classes & PSK_WORD_INTRANSITIVE)
        return verb->xpos == PSK_XPOS_VBN &&
               verb->child_deps & (PSK_DEPS(AUX_PASS) | PSK_DEPS(OBL_AGENT));
    const PskNode *holder = find_auxiliary_holder(verb);
    if (psk_node_find_word(holder, PSK_AUXILIARY_DEPS, "be") ||
        holder->child_deps & PSK_DEPS(AUX_PASS))
        return TRUE;
    const PskNode *object = psk_node_find_child(verb, PSK_OBJECT_DEPS);
    gboolean may_keep_object =
        verb->classes & PSK_WORD_NAMING_VERB ||
        (verb->classes & PSK_WORD_DITRANSITIVE && object && !psk_node_is_name(object));
    return !(holder->child_deps & PSK_DEPS(AUX)) && (!object || may_keep_object);
}

const PskNode *psk_node_find_negation(const PskNode *predicate)
{
    PSK_FOR_CHILDREN (child, predicate) {
        if (child->dep != PSK_DEP_ADVMOD)
            continue;
        if (child->classes & PSK_WORD_NEGATION && !psk_node_has_lemma(child + 1, "only") &&
            !psk_node_has_lemma(child + 1, "just"))
            return child;
        if (psk_node_has_lemma(child - 1, "no") && g_ascii_strcasecmp(child->form, "longer") == 0)
            return child - 1;
    }
    return NULL;
}

static gboolean is_future(const PskNode *auxiliary)
{
    return psk_node_has_lemma(auxiliary, "will") || psk_node_has_lemma(auxiliary, "shall");
}

static PskTense find_tense(const PskNode *predicate)
{
    const PskNode *holder = find_auxiliary_holder(predicate);
    const PskNode *auxiliary = psk_node_find_child(holder, PSK_AUXILIARY_DEPS);
    if (psk_node_is_infinitive(holder) || (auxiliary && is_future(auxiliary)))
        return PSK_TENSE_FUTURE;
    if (psk_node_find_word(holder, PSK_DEPS(AUX), "have"))
        return PSK_TENSE_PAST;
    const PskNode *finite = auxiliary ? auxiliary : holder;
    if (finite->xpos == PSK_XPOS_VBD ||
        (finite->xpos == PSK_XPOS_VBN && !auxiliary && !psk_node_is_passive(finite)))
        return PSK_TENSE_PAST;
    if (!psk_node_is_participle(finite) || !holder->head || holder->child_deps & PSK_SUBJECT_DEPS)
        return PSK_TENSE_PRESENT;
    /* A participle has the time of its sentence, except that a passive one lies before it. */
    if (holder->dep == PSK_DEP_ACL && holder->xpos == PSK_XPOS_VBN && holder->head->head)
        return PSK_TENSE_PAST;
    const PskNode *above = holder->head;
    while (above->head && !psk_node_is_predicate(above))
        above = above->head;
    return find_tense(above);
}

static gboolean is_modal(const PskNode *predicate)
{
    PSK_FOR_CHILDREN (child, find_auxiliary_holder(predicate))
        if (child->xpos == PSK_XPOS_MD && !is_future(child))
            return TRUE;
    return FALSE;
}

static gboolean is_condition(const PskNode *predicate)
{
    return psk_node_find_class(predicate, PSK_DEPS(MARK), PSK_WORD_CONDITION) != NULL;
}

static gboolean is_conditional(const PskNode *predicate)
{
    PSK_FOR_CHILDREN (child, predicate)
        if (child->dep == PSK_DEP_ADVCL && is_condition(child))
            return TRUE;
    return is_condition(predicate);
}

/* "..., the company said" only names a source for what the writer states. */
static gboolean is_complement(const PskNode *predicate)
{
    if (predicate->dep == PSK_DEP_CCOMP)
        return predicate > predicate->head;
    return predicate->dep == PSK_DEP_ACL && predicate->child_deps & PSK_SUBJECT_DEPS;
}

/* Whether the clause only says what is wanted, asked for, or avoided. */
static gboolean is_unrealized(const PskNode *predicate)
{
    if (predicate->dep == PSK_DEP_XCOMP || psk_node_find_word(predicate, PSK_DEPS(MARK), "without"))
        return TRUE;
    return predicate->dep == PSK_DEP_ADVCL && !(predicate->child_deps & PSK_SUBJECT_DEPS) &&
           (psk_node_is_infinitive(predicate) || psk_subject_is_object_above(predicate) ||
            psk_node_find_word(predicate, PSK_DEPS(MARK), "before"));
}

static PskPropositionFlags find_standing(const PskSyntax *tree, const PskNode *predicate)
{
    const guint64 subordinate = PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL) | PSK_DEPS(ADVCL) |
                                PSK_DEPS(ADVCL_RELCL) | PSK_DEPS(CSUBJ) | PSK_DEPS(APPOS);
    PskPropositionFlags flags = is_modal(predicate) ? PSK_PROPOSITION_MODAL : 0;
    gboolean is_asserted = !flags && !tree->is_question && !is_conditional(predicate);
    for (const PskNode *node = predicate; node->head; node = node->head) {
        if (is_complement(node) || node->dep == PSK_DEP_XCOMP)
            flags |= PSK_PROPOSITION_COMPLEMENT;
        else if (psk_node_has_dep(node, subordinate) &&
                 (node->head->head || psk_node_is_predicate(node->head)))
            flags |= PSK_PROPOSITION_SUBORDINATE;
        is_asserted &= !is_complement(node) && !is_unrealized(node) && !is_condition(node);
        /* A relative clause takes its fact for granted, wherever its noun stands. */
        if (node->dep == PSK_DEP_ACL_RELCL)
            break;
    }
    return flags | (is_asserted ? PSK_PROPOSITION_ASSERTED : 0);
}

static gboolean is_negated(const PskNode *predicate)
{
    return psk_node_find_negation(predicate) ||
           psk_node_find_word(predicate, PSK_DEPS(MARK), "without") ||
           (psk_node_find_negation(find_auxiliary_holder(predicate)) &&
            !psk_node_find_word(predicate, PSK_DEPS(CC), "but"));
}

PskClause psk_clause_read(const PskSyntax *tree, const PskNode *predicate)
{
    PskClause clause = {.predicate = predicate};
    psk_subject_find(tree, &clause);
    clause.tense = find_tense(predicate);
    clause.flags = find_standing(tree, predicate);
    if (is_negated(predicate))
        clause.flags |= PSK_PROPOSITION_NEGATED;
    if (psk_node_has_dep(predicate, PSK_DEPS(DEP) | PSK_DEPS(LIST) | PSK_DEPS(COMPOUND) |
                                        PSK_DEPS(AMOD) | PSK_DEPS(OBJ) | PSK_DEPS(NMOD)))
        clause.cues |= PSK_CUE_LOOSE_CLAUSE;
    return clause;
}

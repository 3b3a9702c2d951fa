#include "extract/assertion.h"

#include "extract/negation.h"
#include "extract/verb.h"

/* "Did Norvik buy it", "Had Norvik bought it", but not "nor did Norvik buy it". */
static gboolean is_inverted(const PskNode *predicate)
{
    const PskNode *auxiliary = psk_node_find_child(predicate, PSK_AUXILIARY_DEPS);
    const PskNode *subject = psk_node_find_child(predicate, PSK_SUBJECT_DEPS);
    return auxiliary && subject && auxiliary < subject && subject < predicate &&
           !(auxiliary[-1].classes & PSK_WORD_NEGATION) &&
           !psk_node_has_lemma(auxiliary - 1, "only");
}

static gboolean is_condition(const PskNode *predicate)
{
    return psk_node_find_class(predicate, PSK_DEPS(MARK), PSK_WORD_CONDITION) ||
           is_inverted(predicate);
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
    const PskNode *head = predicate->head;
    if (predicate->dep == PSK_DEP_CCOMP)
        return predicate > head;
    if (predicate->dep == PSK_DEP_PARATAXIS)
        return predicate > head && head->upos == PSK_UPOS_VERB &&
               head->classes & PSK_WORD_SPEECH_VERB && psk_node_get_first(predicate) == head + 1;
    /* The parser takes the clause of "rumours that ..." for a relative one. */
    return predicate->child_deps & PSK_SUBJECT_DEPS &&
           (predicate->dep == PSK_DEP_ACL ||
            (predicate->dep == PSK_DEP_ACL_RELCL && head->classes & PSK_WORD_HEDGE &&
             psk_node_find_child(predicate, PSK_SUBJECT_DEPS)->upos != PSK_UPOS_PRON));
}

/* Whether the clause only says what is wanted, asked for, avoided, or judged true or false. */
static gboolean is_unrealized(const PskNode *predicate)
{
    if (predicate->dep == PSK_DEP_XCOMP || psk_node_find_word(predicate, PSK_DEPS(MARK), "without"))
        return TRUE;
    if (psk_node_has_dep(predicate, PSK_DEPS(CSUBJ) | PSK_DEPS(CSUBJ_PASS)))
        return (predicate->child_deps & PSK_SUBJECT_DEPS) != 0;
    return predicate->dep == PSK_DEP_ADVCL && !(predicate->child_deps & PSK_SUBJECT_DEPS) &&
           (psk_node_is_infinitive(predicate) || psk_node_is_object_controlled(predicate) ||
            psk_node_find_word(predicate, PSK_DEPS(MARK), "before"));
}

/* "Rumour:", "a rival claims", but not "Norvik claims title". */
static gboolean is_doubtful_source(const PskNode *word)
{
    return word->classes & PSK_WORD_HEDGE && !(word->child_deps & PSK_OBJECT_DEPS);
}

static gboolean hedges_its_head(const PskNode *word)
{
    const guint64 own_content = PSK_DEPS(CC) | PSK_DEPS(CCOMP) | PSK_DEPS(XCOMP) | PSK_DEPS(OBL);
    if (!is_doubtful_source(word) || !psk_node_is_predicate(word->head))
        return FALSE;
    if (word->dep == PSK_DEP_ADVMOD)
        return word[1].upos != PSK_UPOS_NUM;
    if (word->dep == PSK_DEP_OBL)
        return psk_node_find_word(word, PSK_DEPS(CASE), "accord") != NULL;
    return psk_node_has_dep(word, PSK_DEPS(PARATAXIS) | PSK_DEPS(CONJ) | PSK_DEPS(DEP)) &&
           !(word->child_deps & own_content);
}

static gboolean is_hedged(const PskNode *node)
{
    PSK_FOR_CHILDREN (child, node)
        if (hedges_its_head(child))
            return TRUE;
    if (!node->head)
        return FALSE;
    if (node->dep == PSK_DEP_CCOMP && psk_node_is_negated(node->head))
        return TRUE;
    return psk_node_has_dep(node, PSK_DEPS(CCOMP) | PSK_DEPS(PARATAXIS) | PSK_DEPS(APPOS)) &&
           psk_node_is_predicate(node) && is_doubtful_source(node->head);
}

/* The tags confuse opening and closing marks, so spacing decides. */
static gboolean is_quoted(const PskSyntax *tree, const PskNode *word)
{
    int depth = 0;
    for (const PskNode *mark = tree->nodes; mark < word; mark++) {
        gboolean closes = mark > tree->nodes && mark[-1].span.end == mark->span.start &&
                          *mark[-1].form != '(' && *mark[-1].form != ':';
        if (mark->xpos == PSK_XPOS_LEFT_QUOTE || mark->xpos == PSK_XPOS_RIGHT_QUOTE ||
            (mark->xpos == PSK_XPOS_POS && !strpbrk(mark->form, "sS")))
            depth = !closes && mark[1].span.start == mark->span.end ? depth + 1 : MAX(depth - 1, 0);
    }
    return depth > 0;
}

/* "No evidence masks harm children" is seldom parsed right, so the words alone decide. */
static gboolean follows_denial(const PskSyntax *tree, const PskNode *predicate)
{
    for (const PskNode *word = predicate - 1; word > tree->nodes; word--) {
        if (word->xpos == PSK_XPOS_COMMA || psk_node_has_lemma(word, "but"))
            break;
        if (psk_syntax_classes_of_pair(tree, word - 1, word) & PSK_WORD_HEDGE)
            return word != psk_node_find_child(predicate, PSK_SUBJECT_DEPS);
    }
    return FALSE;
}

PskPropositionFlags psk_assertion_find_flags(const PskSyntax *tree, const PskNode *predicate)
{
    const guint64 subordinate = PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL) | PSK_DEPS(ADVCL) |
                                PSK_DEPS(ADVCL_RELCL) | PSK_DEPS(CSUBJ) | PSK_DEPS(APPOS);
    PskPropositionFlags flags = psk_node_is_modal(predicate) ? PSK_PROPOSITION_MODAL : 0;
    gboolean is_asserted = !flags && !tree->is_question && !is_conditional(predicate) &&
                           !is_quoted(tree, predicate) && !follows_denial(tree, predicate);
    for (const PskNode *node = predicate; node; node = node->head) {
        is_asserted &= !is_hedged(node) && !is_condition(node);
        if (!node->head)
            break;
        if (is_complement(node) || node->dep == PSK_DEP_XCOMP)
            flags |= PSK_PROPOSITION_COMPLEMENT;
        else if (psk_node_has_dep(node, subordinate) &&
                 (node->head->head || psk_node_is_predicate(node->head)))
            flags |= PSK_PROPOSITION_SUBORDINATE;
        is_asserted &= !is_complement(node) && !is_unrealized(node);
        /* A relative clause takes its fact for granted, wherever its noun stands. */
        if (node->dep == PSK_DEP_ACL_RELCL)
            break;
    }
    return flags | (is_asserted ? PSK_PROPOSITION_ASSERTED : 0);
}

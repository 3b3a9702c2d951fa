#include "extract/clause.h"

#define CLAUSE_DEPS (PSK_SUBJECT_DEPS | PSK_DEPS(CSUBJ) | PSK_DEPS(CSUBJ_PASS) | PSK_DEPS(EXPL))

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
    while (verb->dep == PSK_DEP_CONJ && !(verb->child_deps & (CLAUSE_DEPS | PSK_AUXILIARY_DEPS)) &&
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

static gboolean is_relative_pronoun(const PskNode *node)
{
    return node->xpos == PSK_XPOS_WP || node->xpos == PSK_XPOS_WDT ||
           (node->upos == PSK_UPOS_PRON && psk_node_has_lemma(node, "that"));
}

static gboolean is_plural(const PskNode *noun)
{
    return noun->xpos == PSK_XPOS_NNS || noun->xpos == PSK_XPOS_NNPS ||
           noun->child_deps & PSK_DEPS(CONJ);
}

/* Of two subjects, the first is usually a topic that the parser misread. */
static const PskNode *find_own_subject(const PskNode *predicate)
{
    const PskNode *subject = NULL;
    PSK_FOR_CHILDREN (child, predicate)
        if (psk_node_has_dep(child, PSK_SUBJECT_DEPS) && (!subject || child < predicate))
            subject = child;
    return subject;
}

/* "Norvik says it will cut jobs", "Halden quits after she loses vote" */
static const PskNode *find_antecedent(const PskNode *pronoun, const PskNode *predicate)
{
    if (!psk_node_has_dep(predicate, PSK_DEPS(CCOMP) | PSK_DEPS(ADVCL)) ||
        predicate < predicate->head || predicate->head->child_deps & PSK_OBJECT_DEPS)
        return NULL;
    const PskNode *subject = find_own_subject(predicate->head);
    if (!subject || !psk_node_is_nominal(subject))
        return NULL;
    gboolean is_reported =
        predicate->dep == PSK_DEP_CCOMP && predicate->head->classes & PSK_WORD_SPEECH_VERB;
    gboolean is_singular = !is_plural(subject);
    if (psk_node_has_lemma(pronoun, "he") || psk_node_has_lemma(pronoun, "she"))
        return is_singular ? subject : NULL;
    gboolean acts = predicate->upos == PSK_UPOS_VERB && !psk_node_is_passive(predicate) &&
                    !(predicate->classes & PSK_WORD_LIGHT_VERB);
    return psk_node_has_lemma(pronoun, "it") && is_reported && is_singular && acts &&
                   (psk_node_is_name(subject) || g_ascii_isupper(*subject->form))
               ? subject
               : NULL;
}

static void take_own_subject(PskClause *clause, const PskNode *predicate, const PskNode *subject)
{
    clause->subject = subject;
    if (predicate->dep == PSK_DEP_ACL_RELCL && is_relative_pronoun(subject)) {
        clause->subject = predicate->head;
    } else if (subject->upos == PSK_UPOS_PRON) {
        const PskNode *antecedent = find_antecedent(subject, predicate);
        clause->subject = antecedent ? antecedent : subject;
        clause->cues |= PSK_CUE_RESOLVED_PRONOUN;
    }
}

static gboolean is_participle(const PskNode *verb)
{
    return verb->xpos == PSK_XPOS_VBG || verb->xpos == PSK_XPOS_VBN;
}

/* "accuses Norvik of hiding losses": it is the object that hides them. */
static gboolean is_object_controlled(const PskNode *verb)
{
    if (!(verb->head->child_deps & PSK_OBJECT_DEPS) ||
        !(verb->head->classes & PSK_WORD_OBJECT_CONTROL))
        return FALSE;
    const PskNode *mark = psk_node_find_child(verb, PSK_DEPS(MARK));
    return verb->dep == PSK_DEP_XCOMP ||
           (mark && verb->xpos == PSK_XPOS_VBG && !(mark->classes & PSK_WORD_CIRCUMSTANCE));
}

static void find_subject(PskClause *clause, const PskNode *predicate)
{
    const PskNode *subject = find_own_subject(predicate);
    const PskNode *head = predicate->head;
    if (subject)
        take_own_subject(clause, predicate, subject);
    if (!head || predicate->child_deps & CLAUSE_DEPS)
        return;
    if (predicate->dep == PSK_DEP_ACL) {
        gboolean is_bare = !(predicate->child_deps & PSK_DEPS(MARK)) && is_participle(predicate);

        clause->subject = is_bare && head < predicate ? head : NULL;
        clause->cues |= PSK_CUE_PARTICIPLE;
    } else if (!psk_node_is_predicate(head)) {
        return;
    } else if (predicate->dep == PSK_DEP_CONJ ||
               (predicate->dep == PSK_DEP_PARATAXIS && predicate->xpos == head->xpos)) {
        clause->cues |= PSK_CUE_SHARED_SUBJECT;
        find_subject(clause, head);
    } else if (psk_node_has_dep(predicate, PSK_DEPS(ADVCL) | PSK_DEPS(XCOMP))) {
        if (is_object_controlled(predicate)) {
            clause->subject = psk_node_find_child(head, PSK_OBJECT_DEPS);
            clause->cues |= PSK_CUE_CONTROLLED_SUBJECT;
        } else if (is_participle(predicate) || psk_node_is_infinitive(predicate)) {
            /* Without a word or a comma before it, it more likely modifies the noun there. */
            const PskNode *first = psk_node_get_first(predicate);
            gboolean is_set_off =
                first->upos == PSK_UPOS_PUNCT || first[-1].upos == PSK_UPOS_PUNCT ||
                predicate < head || first->xpos == PSK_XPOS_TO ||
                (first->dep == PSK_DEP_MARK &&
                 (first->classes & PSK_WORD_CIRCUMSTANCE || psk_node_is_passive(head)) &&
                 !psk_node_has_lemma(first, "in"));
            clause->cues |= PSK_CUE_IMPLIED_SUBJECT | (is_set_off ? 0 : PSK_CUE_LOOSE_CLAUSE);
            find_subject(clause, head);
        }
    }
}

/* "the firm that Norvik bought", but not "the day when Norvik struck". */
static const PskNode *find_gap(const PskClause *clause)
{
    const PskNode *verb = clause->predicate;
    if (verb->dep != PSK_DEP_ACL_RELCL || clause->subject == verb->head)
        return NULL;
    const PskNode *object = psk_node_find_child(verb, PSK_DEPS(OBJ));
    if (object)
        return is_relative_pronoun(object) ? verb->head : NULL;
    guint64 complements = PSK_DEPS(CCOMP) | PSK_DEPS(XCOMP) | PSK_DEPS(OBL) | PSK_DEPS(ADVMOD);
    return verb->upos == PSK_UPOS_VERB && !(verb->child_deps & complements) &&
                   !psk_node_is_passive(verb) && !(verb->classes & PSK_WORD_INTRANSITIVE)
               ? verb->head
               : NULL;
}

static PskCues judge_own_subject(const PskNode *predicate)
{
    const PskNode *subject = find_own_subject(predicate);
    if (!subject)
        return 0;
    PskCues cues = 0;
    guint n_commas = 0;
    for (const PskNode *node = subject + 1; node < predicate; node++) {
        n_commas += node->xpos == PSK_XPOS_COMMA;
        if (*node->form == ':' || *node->form == '|' || *node->form == ';')
            cues |= PSK_CUE_DISTANT_SUBJECT;
    }
    if (n_commas == 1 && !(subject->child_deps & PSK_DEPS(CONJ)))
        cues |= PSK_CUE_DISTANT_SUBJECT;
    if (subject > predicate && predicate->upos == PSK_UPOS_VERB)
        cues |= PSK_CUE_DISTANT_SUBJECT;
    gboolean is_bare_verb = !(predicate->child_deps & (PSK_AUXILIARY_DEPS | PSK_DEPS(MARK))) &&
                            (predicate->xpos == PSK_XPOS_VB || predicate->xpos == PSK_XPOS_VBP);
    if (is_bare_verb && subject->xpos == PSK_XPOS_NN && !is_plural(subject) &&
        !(subject->classes & PSK_WORD_QUANTITY))
        cues |= PSK_CUE_NUMBER_CLASH;
    if (predicate->xpos == PSK_XPOS_VBZ && subject->xpos == PSK_XPOS_NNS)
        cues |= PSK_CUE_NUMBER_CLASH;
    return cues;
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
    if (!is_participle(finite) || !holder->head || holder->child_deps & PSK_SUBJECT_DEPS)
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
           (psk_node_is_infinitive(predicate) || is_object_controlled(predicate) ||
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
    find_subject(&clause, predicate);
    clause.gap = find_gap(&clause);
    clause.tense = find_tense(predicate);
    clause.flags = find_standing(tree, predicate);
    clause.cues |= judge_own_subject(predicate);
    if (is_negated(predicate))
        clause.flags |= PSK_PROPOSITION_NEGATED;
    if (psk_node_has_dep(predicate, PSK_DEPS(DEP) | PSK_DEPS(LIST) | PSK_DEPS(COMPOUND) |
                                        PSK_DEPS(AMOD) | PSK_DEPS(OBJ) | PSK_DEPS(NMOD)))
        clause.cues |= PSK_CUE_LOOSE_CLAUSE;
    return clause;
}

#include "extract/clause.h"

#include "extract/assertion.h"
#include "extract/negation.h"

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
    const PskNode *above = predicate->head;
    if (!psk_node_has_dep(predicate, PSK_DEPS(CCOMP) | PSK_DEPS(ADVCL)) || predicate < above ||
        above->child_deps & PSK_OBJECT_DEPS)
        return NULL;
    const PskNode *subject = find_own_subject(above);
    if (!subject && above->dep == PSK_DEP_CONJ)
        subject = find_own_subject(above->head);
    if (!subject || !psk_node_is_nominal(subject))
        return NULL;
    gboolean is_singular = !is_plural(subject);
    if (psk_node_has_lemma(pronoun, "he") || psk_node_has_lemma(pronoun, "she"))
        return is_singular && !(subject->child_deps & PSK_DEPS(NMOD_POSS) &&
                                subject->upos == PSK_UPOS_NOUN)
                   ? subject
                   : NULL;
    gboolean is_reported = predicate->dep == PSK_DEP_CCOMP &&
                           (above->classes & PSK_WORD_SPEECH_VERB || above->upos == PSK_UPOS_ADJ);
    gboolean acts = predicate->upos == PSK_UPOS_VERB && !psk_node_is_passive(predicate);
    if (!is_reported || !acts)
        return NULL;
    if (psk_node_has_lemma(pronoun, "they"))
        return !is_singular || above->upos == PSK_UPOS_ADJ ? subject : NULL;
    /* The "it" of "it takes time" and "it makes sense" stands for nothing. */
    gboolean may_be_empty =
        predicate->classes & PSK_WORD_LIGHT_VERB && !psk_node_has_lemma(predicate, "have");
    return psk_node_has_lemma(pronoun, "it") && is_singular && !may_be_empty ? subject : NULL;
}

/* In "Rain in Leeds, Halden wins" the verb is singular, so the comma joins no subjects. */
static const PskNode *skip_false_conjunct(const PskNode *subject, const PskNode *predicate)
{
    const PskNode *second = psk_node_find_child(subject, PSK_DEPS(CONJ));
    return second && predicate->xpos == PSK_XPOS_VBZ && !second->next_sibling &&
                   psk_node_get_first(second)->xpos == PSK_XPOS_COMMA &&
                   !(second->child_deps & PSK_DEPS(CC)) &&
                   psk_node_get_last(second) + 1 == predicate
               ? second
               : subject;
}

static void take_own_subject(PskClause *clause, const PskNode *predicate, const PskNode *subject)
{
    clause->subject = skip_false_conjunct(subject, predicate);
    if (predicate->dep == PSK_DEP_ACL_RELCL && is_relative_pronoun(subject)) {
        clause->subject = predicate->head;
    } else if (subject->upos == PSK_UPOS_PRON) {
        const PskNode *antecedent = find_antecedent(subject, predicate);
        clause->subject = antecedent ? antecedent : subject;
        clause->cues |= PSK_CUE_RESOLVED_PRONOUN;
    }
}

/* "Closing schools harms pupils" */
static gboolean has_gerund_subject(const PskNode *predicate)
{
    const PskNode *gerund = psk_node_find_child(predicate, PSK_DEPS(CSUBJ));
    return gerund && gerund < predicate && gerund->xpos == PSK_XPOS_VBG;
}

/* "calls on Norvik to sell": it is Norvik that would sell. NULL after other verbs. */
static const PskNode *find_addressee(const PskSyntax *tree, const PskNode *infinitive)
{
    PSK_FOR_CHILDREN (child, infinitive->head) {
        const PskNode *preposition = psk_node_find_child(child, PSK_DEPS(CASE));
        /* The tree may take the preposition for a particle. */
        preposition = preposition ? preposition : infinitive->head + 1;
        if (child < infinitive && psk_node_has_dep(child, PSK_DEPS(OBL) | PSK_OBJECT_DEPS) &&
            psk_syntax_classes_of_pair(tree, infinitive->head, preposition) & PSK_WORD_DIRECTIVE)
            return child;
    }
    return NULL;
}

static PskCues judge_implied_subject(const PskNode *predicate)
{
    const PskNode *head = predicate->head;
    const PskNode *first = psk_node_get_first(predicate);
    /* Without a word or a comma before it, it more likely modifies the noun there. */
    gboolean is_set_off = first->upos == PSK_UPOS_PUNCT || first[-1].upos == PSK_UPOS_PUNCT ||
                          predicate < head || first->xpos == PSK_XPOS_TO ||
                          (first->dep == PSK_DEP_MARK &&
                           (first->classes & PSK_WORD_CIRCUMSTANCE || psk_node_is_passive(head)) &&
                           !psk_node_has_lemma(first, "in"));
    const PskNode *oblique = psk_node_find_child(head, PSK_DEPS(OBL));
    /* "Buoyed by sales, Norvik grew, a report said": the source is not the subject. */
    is_set_off &= !(predicate < head && head->child_deps & PSK_DEPS(CCOMP) &&
                    psk_node_find_child(head, PSK_DEPS(CCOMP)) < head);
    gboolean is_distant = first->xpos == PSK_XPOS_TO && oblique > head && oblique < first;
    return PSK_CUE_IMPLIED_SUBJECT | (is_set_off ? 0 : PSK_CUE_LOOSE_CLAUSE) |
           (is_distant ? PSK_CUE_DISTANT_PURPOSE : 0);
}

static void find_subject(const PskSyntax *tree, PskClause *clause, const PskNode *predicate)
{
    const PskNode *subject = find_own_subject(predicate);
    const PskNode *head = predicate->head;
    if (subject)
        take_own_subject(clause, predicate, subject);
    else if (has_gerund_subject(predicate))
        clause->subject = psk_node_find_child(predicate, PSK_DEPS(CSUBJ));
    if (!head || predicate->child_deps & PSK_ANY_SUBJECT_DEPS)
        return;
    if (predicate->dep == PSK_DEP_ACL) {
        gboolean is_bare =
            !(predicate->child_deps & PSK_DEPS(MARK)) && psk_node_is_participle(predicate);

        clause->subject = is_bare && head < predicate ? head : NULL;
        clause->cues |= PSK_CUE_PARTICIPLE;
    } else if (!psk_node_is_predicate(head)) {
        return;
    } else if (predicate->dep == PSK_DEP_CONJ ||
               (predicate->dep == PSK_DEP_PARATAXIS && predicate->xpos == head->xpos)) {
        clause->cues |= PSK_CUE_SHARED_SUBJECT;
        find_subject(tree, clause, head);
    } else if (psk_node_has_dep(predicate, PSK_DEPS(ADVCL) | PSK_DEPS(XCOMP))) {
        const PskNode *controller =
            psk_node_is_object_controlled(predicate) ? psk_node_find_child(head, PSK_OBJECT_DEPS)
            : psk_node_is_infinitive(predicate)      ? find_addressee(tree, predicate)
                                                     : NULL;
        if (controller) {
            clause->subject = controller;
            clause->cues |= PSK_CUE_CONTROLLED_SUBJECT;
            /* "warns Norvik against selling" tells of what is not to happen. */
            if (psk_node_find_word(predicate, PSK_DEPS(MARK), "against") ||
                psk_node_find_word(predicate, PSK_DEPS(MARK), "from"))
                clause->cues |= PSK_CUE_LOOSE_CLAUSE;
        } else if (psk_node_is_participle(predicate) || psk_node_is_infinitive(predicate)) {
            clause->cues |= judge_implied_subject(predicate);
            find_subject(tree, clause, head);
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

/* "A and B are rivals", "meet in Oslo", "sue each other": it holds of neither alone. */
static gboolean is_collective(const PskNode *predicate)
{
    const guint64 complements = PSK_OBJECT_DEPS | PSK_DEPS(OBL) | PSK_DEPS(NMOD);
    const PskNode *result = psk_node_find_child(predicate, PSK_DEPS(XCOMP));
    gboolean is_listed =
        (predicate->classes & PSK_WORD_COLLECTIVE && !(predicate->child_deps & PSK_DEPS(CASE))) ||
        (result && result->classes & PSK_WORD_COLLECTIVE);
    PSK_FOR_CHILDREN (child, predicate) {
        if ((psk_node_has_lemma(child, "together") && child == predicate + 1) ||
            (psk_node_has_lemma(child, "each") && psk_node_has_lemma(child + 1, "other")) ||
            (psk_node_has_lemma(child - 1, "each") && psk_node_has_lemma(child, "other")) ||
            (psk_node_has_lemma(child, "one") && psk_node_has_lemma(child + 1, "another")))
            return TRUE;
        if (psk_node_has_dep(child, complements) &&
            (child->dep == PSK_DEP_OBJ || psk_node_find_word(child, PSK_DEPS(CASE), "with") ||
             psk_node_find_word(child, PSK_DEPS(CASE), "of")))
            is_listed = FALSE;
    }
    return is_listed;
}

PskClause psk_clause_read(const PskSyntax *tree, const PskNode *predicate)
{
    PskClause clause = {.predicate = predicate,
                        .tense = psk_node_find_tense(predicate),
                        .flags = psk_assertion_find_flags(tree, predicate)};
    find_subject(tree, &clause, predicate);
    clause.gap = find_gap(&clause);
    /* "Norvik, a firm based in Oslo" tells of Norvik. */
    const PskNode *noun = clause.subject;
    if (noun && noun == predicate->head && noun->dep == PSK_DEP_APPOS &&
        noun->upos == PSK_UPOS_NOUN && psk_node_is_name(noun->head))
        clause.subject = noun->head;
    clause.is_collective = noun && noun->child_deps & PSK_DEPS(CONJ) && is_collective(predicate);
    clause.cues |= judge_own_subject(predicate);
    if (psk_node_is_negated(predicate))
        clause.flags |= PSK_PROPOSITION_NEGATED;
    if (psk_node_has_dep(predicate, PSK_DEPS(DEP) | PSK_DEPS(LIST) | PSK_DEPS(COMPOUND) |
                                        PSK_DEPS(AMOD) | PSK_DEPS(OBJ) | PSK_DEPS(NMOD)))
        clause.cues |= PSK_CUE_LOOSE_CLAUSE;
    return clause;
}

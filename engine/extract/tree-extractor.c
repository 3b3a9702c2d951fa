#include "extract/tree-extractor.h"

#include "extract/clause.h"
#include "extract/coordination.h"
#include "extract/negation.h"
#include "extract/one-slot.h"
#include "extract/role.h"
#include "extract/valency.h"

typedef struct {
    const PskSyntax *tree;
    PskExtractions *found;
    const PskClause *clause;
} Walk;

static void read_predicate(const Walk *walk, PskRelation phrase, const PskNode *predicate);

static void emit(const Walk *walk, const PskRelation *phrase, const PskNode *first,
                 const PskNode *second)
{
    PskConjuncts firsts;
    PskConjuncts seconds;
    gboolean is_collective = walk->clause->is_collective && first == walk->clause->subject;
    psk_conjuncts_read(first, is_collective, &firsts);
    /* "A and B are rivals" has no second participant. */
    if (firsts.n == 0 || (is_collective && second->classes & PSK_WORD_COLLECTIVE))
        return;
    psk_conjuncts_read(second, FALSE, &seconds);
    for (guint i = 0; i < firsts.n; i++) {
        for (guint j = 0; j < seconds.n; j++) {
            PskRelation copy = *phrase;
            copy.cues |= firsts.cues[i] | seconds.cues[j];
            if (seconds.nominals[j].argument.kind == PSK_ARGUMENT_TIME &&
                second->dep != PSK_DEP_OBJ)
                copy.flags |= PSK_PROPOSITION_ADJUNCT;
            psk_extractions_add(walk->found, &copy, &firsts.nominals[i], &seconds.nominals[j]);
        }
    }
}

/* Ends the phrase with a slot for `argument`. */
static void emit_with_subject(const Walk *walk, PskRelation phrase, const PskNode *argument)
{
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    emit(walk, &phrase, walk->clause->subject, argument);
}

static void emit_subject_alone(const Walk *walk, PskRelation phrase)
{
    PskConjuncts subjects;
    PskCues cues = phrase.cues;
    psk_conjuncts_read(walk->clause->subject, walk->clause->is_collective, &subjects);
    for (guint i = 0; i < subjects.n; i++) {
        if (!psk_one_slot_takes(walk->clause->predicate, &subjects.nominals[i]))
            continue;
        phrase.cues = cues | subjects.cues[i];
        psk_extractions_add(walk->found, &phrase, &subjects.nominals[i], NULL);
    }
}

static void read_oblique(const Walk *walk, PskRelation phrase, const PskNode *oblique);

/* Goes on from a phrase that ends in `noun`: "chairman of X", "plan to buy X". */
static void read_noun_complements(const Walk *walk, PskRelation phrase, const PskNode *noun)
{
    phrase.cues |= PSK_CUE_NOUN_MODIFIER;
    PSK_FOR_CHILDREN (child, noun) {
        if (child < noun)
            continue;
        if (child->dep == PSK_DEP_ACL && psk_valency_is_continuation(child)) {
            PskRelation longer = phrase;
            psk_relation_add_marker(&longer, child);
            read_predicate(walk, longer, child);
        } else if (psk_node_has_dep(child, PSK_DEPS(NMOD) | PSK_DEPS(OBL)) &&
                   psk_node_is_oblique(child)) {
            read_oblique(walk, phrase, child);
            if (!psk_role_is_circumstance(walk->tree, &phrase, child))
                phrase.flags |= PSK_PROPOSITION_PARTIAL;
        }
    }
}

static void read_oblique(const Walk *walk, PskRelation phrase, const PskNode *oblique)
{
    if (psk_role_is_circumstance(walk->tree, &phrase, oblique))
        phrase.flags |= PSK_PROPOSITION_ADJUNCT;
    const PskNode *preposition = psk_node_find_preposition(oblique);
    phrase.cues |= psk_role_judge_oblique(walk->tree, &phrase, oblique);
    psk_relation_add_preposition(&phrase, oblique);
    if (!psk_role_is_idiom(walk->tree, preposition, oblique)) {
        emit_with_subject(walk, phrase, oblique);
        return;
    }
    psk_relation_inline_noun(&phrase, walk->tree, oblique);
    read_noun_complements(walk, phrase, oblique);
}

static void read_obliques(const Walk *walk, PskRelation phrase, const PskValency *valency)
{
    gboolean has_skipped = valency->object && valency->object->child_deps & PSK_DEPS(NMOD);
    for (guint i = 0; i < valency->n_obliques; i++) {
        const PskNode *oblique = valency->obliques[i];
        PskRelation own = phrase;
        own.cues |= has_skipped && oblique->dep != PSK_DEP_OBL_AGENT ? PSK_CUE_LATER_OBLIQUE : 0;
        read_oblique(walk, own, oblique);
        if (i == 0 && !valency->object && psk_role_completes_verb(walk->tree, &phrase, oblique)) {
            psk_relation_add_preposition(&phrase, oblique);
            psk_relation_inline_noun(&phrase, walk->tree, oblique);
            if (!psk_role_is_idiom(walk->tree, psk_node_find_preposition(oblique), oblique))
                read_noun_complements(walk, phrase, oblique);
            continue;
        }
        has_skipped = TRUE;
        if (!psk_role_is_circumstance(walk->tree, &phrase, oblique) ||
            (i == 0 && valency->predicate->classes & PSK_WORD_LIGHT_VERB && !valency->object)) {
            phrase.flags |= PSK_PROPOSITION_PARTIAL;
            phrase.cues |=
                valency->object || phrase.flags & PSK_PROPOSITION_PASSIVE ? 0 : PSK_CUE_EMPTY_VERB;
        }
    }
}

/* reveal {a0} to {a1} */
static void read_gapped(const Walk *walk, const PskRelation *phrase, const PskValency *valency)
{
    /* The "5%" of "falls 5% to 200" is no participant. */
    if (valency->predicate->classes & PSK_WORD_INTRANSITIVE &&
        valency->object->classes & PSK_WORD_UNIT)
        return;
    for (guint i = 0; i < phrase->n_words; i++)
        if (phrase->words[i].kind == PSK_RELATION_BE ||
            (phrase->words[i].node && phrase->words[i].node->upos == PSK_UPOS_PRON))
            return;
    for (guint i = 0; i < valency->n_obliques; i++) {
        const PskNode *oblique = valency->obliques[i];
        const PskNode *preposition = psk_node_find_preposition(oblique);
        PskWordBits pair = psk_syntax_classes_of_pair(walk->tree, valency->predicate, preposition);
        gboolean is_goal = preposition->classes & PSK_WORD_GOAL &&
                           !psk_node_has_lemma(preposition, "as") &&
                           !psk_node_has_lemma(preposition, "of");
        if (!(is_goal || pair & PSK_WORD_COMPLEMENT) || psk_node_has_lemma(oblique, "time") ||
            psk_role_is_idiom(walk->tree, preposition, oblique))
            continue;
        PskRelation gapped = psk_relation_without_subject(phrase);
        gapped.cues |= psk_role_judge_oblique(walk->tree, phrase, oblique) |
                       (pair & PSK_WORD_COMPLEMENT ? 0 : PSK_CUE_UNASKED_GAP) |
                       (i > 0 ? PSK_CUE_LATER_OBLIQUE : 0);
        psk_relation_add(&gapped, PSK_RELATION_SLOT, NULL);
        psk_relation_add_preposition(&gapped, oblique);
        psk_relation_add(&gapped, PSK_RELATION_SLOT, NULL);
        emit(walk, &gapped, valency->object, oblique);
        return;
    }
}

/* {a0} give {a1} bonus, and give {a0} {a1} */
static void read_dative(const Walk *walk, const PskRelation *phrase, const PskValency *valency)
{
    PskRelation to_dative = *phrase;
    psk_relation_add(&to_dative, PSK_RELATION_SLOT, NULL);
    if (psk_role_can_inline(valency->object) ||
        psk_role_is_idiom(walk->tree, valency->predicate, valency->object)) {
        psk_relation_inline_noun(&to_dative, walk->tree, valency->object);
    } else {
        to_dative.flags |= PSK_PROPOSITION_PARTIAL;
        to_dative.cues |=
            valency->predicate->classes & PSK_WORD_LIGHT_VERB ? PSK_CUE_EMPTY_VERB : 0;
    }
    emit(walk, &to_dative, walk->clause->subject, valency->dative);
    if (valency->predicate->classes & PSK_WORD_NAMING_VERB)
        return;
    PskRelation gapped = psk_relation_without_subject(phrase);
    psk_relation_add(&gapped, PSK_RELATION_SLOT, NULL);
    psk_relation_add(&gapped, PSK_RELATION_SLOT, NULL);
    emit(walk, &gapped, valency->dative, valency->object);
}

static void read_direct_object(const Walk *walk, PskRelation phrase, const PskValency *valency)
{
    gboolean is_partial = psk_role_has_complement(walk->tree, &phrase, valency);
    gboolean needs_place = psk_role_needs_place(walk->tree, valency);
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    if (!psk_relation_add_after_object(&phrase, walk->tree, valency) &&
        (is_partial || needs_place)) {
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
        if (needs_place || ((valency->open || valency->result || valency->has_clause) &&
                            valency->predicate->classes & PSK_WORD_CAUSATIVE))
            phrase.cues |= PSK_CUE_EMPTY_VERB;
    }
    emit(walk, &phrase, walk->clause->subject, valency->object);
}

static void read_object(const Walk *walk, PskRelation phrase, const PskValency *valency)
{
    gboolean is_fixed = psk_role_is_idiom(walk->tree, valency->predicate, valency->object);
    /* "..., says Halden" has no object, whatever the tree says. */
    if (!is_fixed && valency->predicate->classes & PSK_WORD_CLAUSE_VERB)
        return;
    if (valency->dative)
        read_dative(walk, &phrase, valency);
    else if (!is_fixed)
        read_direct_object(walk, phrase, valency);
    if (valency->dative || valency->open || valency->result || valency->has_clause)
        return;
    if (!is_fixed && !psk_node_has_lemma(valency->predicate, "have") &&
        !psk_node_has_lemma(valency->predicate, "get"))
        read_gapped(walk, &phrase, valency);
    if (!is_fixed && !psk_role_can_inline(valency->object))
        return;
    psk_relation_inline_noun(&phrase, walk->tree, valency->object);
    if (is_fixed || !psk_role_needs_place(walk->tree, valency))
        read_noun_complements(walk, phrase, valency->object);
    if (valency->object->child_deps & (PSK_DEPS(NMOD) | PSK_DEPS(ACL)))
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
    read_obliques(walk, phrase, valency);
}

/* "is chairman", "is in talks", "becomes chairman" */
static void read_predicate_noun(const Walk *walk, PskRelation phrase, const PskNode *noun)
{
    const PskNode *preposition = psk_node_find_preposition(noun);
    if (!preposition && psk_node_has_lemma(noun, "one") && psk_node_has_lemma(noun + 1, "of")) {
        psk_relation_add(&phrase, PSK_RELATION_FORM, noun);
        read_noun_complements(walk, phrase, noun);
        return;
    }
    gboolean is_fixed = psk_role_is_idiom(walk->tree, preposition, noun);
    psk_relation_add_preposition(&phrase, noun);
    gboolean has_verb = phrase.head || noun->child_deps & PSK_DEPS(COP);
    if (!has_verb && !is_fixed && preposition && !psk_role_implies_copula(preposition))
        return;
    if (!is_fixed && (has_verb || preposition)) {
        PskRelation direct = phrase;
        direct.cues |= phrase.head || preposition ? 0 : PSK_CUE_BARE_COPULA;
        direct.flags |= noun->child_deps & (PSK_DEPS(NMOD) | PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL))
                            ? PSK_PROPOSITION_PARTIAL
                            : 0;
        emit_with_subject(walk, direct, noun);
    }
    /* "is the richest man in X" is not "is a man in X". */
    if (is_fixed || (psk_role_can_inline(noun) && noun[-1].xpos != PSK_XPOS_JJS)) {
        psk_relation_inline_noun(&phrase, walk->tree, noun);
        if (is_fixed &&
            psk_syntax_classes_of_pair(walk->tree, preposition, noun) & PSK_WORD_COMPLETE_STATE)
            emit_subject_alone(walk, phrase);
        read_noun_complements(walk, phrase, noun);
    }
}

static void read_open_complement(const Walk *walk, PskRelation phrase, const PskValency *valency)
{
    const PskNode *verb = valency->open;
    gboolean is_infinitive = psk_node_is_infinitive(verb);
    if (is_infinitive && valency->predicate->classes & PSK_WORD_IMMINENT &&
        phrase.tense != PSK_TENSE_PAST)
        phrase.tense = PSK_TENSE_FUTURE;
    if (is_infinitive && psk_node_has_lemma(valency->predicate, "go") &&
        valency->predicate->xpos == PSK_XPOS_VBG) {
        /* "is going to" is an auxiliary. */
        phrase.n_words--;
        phrase.tense = PSK_TENSE_FUTURE;
    } else if (is_infinitive && psk_node_has_lemma(psk_node_get_first(verb) - 1, "yet")) {
        /* "has yet to sign" is "not sign". */
        phrase.words[phrase.n_words - 1] = (PskRelationWord){NULL, PSK_RELATION_NOT};
        phrase.flags |= PSK_PROPOSITION_NEGATED;
    } else {
        /* "decides not to buy", but "is blamed for not buying". */
        if (!is_infinitive)
            psk_relation_add_marker(&phrase, verb);
        if (psk_node_find_negation(verb)) {
            psk_relation_add(&phrase, PSK_RELATION_NOT, NULL);
            phrase.flags ^= PSK_PROPOSITION_NEGATED;
        }
        if (is_infinitive)
            psk_relation_add_marker(&phrase, verb);
    }
    read_predicate(walk, phrase, verb);
    PSK_FOR_CHILDREN (child, verb)
        if (child->dep == PSK_DEP_CONJ && psk_valency_is_continuation(child))
            read_predicate(walk, phrase, child);
}

static void add_copula(PskRelation *phrase, const PskNode *predicate)
{
    const PskNode *copula = psk_node_find_child(predicate, PSK_DEPS(COP));
    psk_relation_add(phrase, PSK_RELATION_BE, psk_node_is_nominal(predicate) ? copula : NULL);
    phrase->head = NULL;
    phrase->flags = (phrase->flags & ~PSK_PROPOSITION_PASSIVE) | PSK_PROPOSITION_COPULAR;
    gboolean needs_none =
        phrase->cues & PSK_CUE_APPOSITION || predicate->child_deps & PSK_DEPS(NSUBJ_PASS);
    if (copula || needs_none)
        return;
    gboolean is_bare_noun = psk_node_is_nominal(predicate) &&
                            !(predicate->child_deps & (PSK_DEPS(CASE) | PSK_DEPS(DET)));
    phrase->cues |= PSK_CUE_MISSING_COPULA | (is_bare_noun ? PSK_CUE_LOOSE_CLAUSE : 0);
}

/* "is 40% higher", "is 40% off" */
static void read_difference(const Walk *walk, PskRelation phrase, const PskNode *adjective)
{
    const PskNode *amount = adjective - 1;
    if (amount->head != adjective || amount->dep != PSK_DEP_OBL_UNMARKED ||
        !(amount->classes & PSK_WORD_UNIT) || psk_node_has_lemma(adjective + 1, "of"))
        return;
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    psk_relation_add(&phrase, PSK_RELATION_FORM, adjective);
    phrase.head = adjective;
    emit(walk, &phrase, walk->clause->subject, amount);
}

static void read_predicate(const Walk *walk, PskRelation phrase, const PskNode *predicate)
{
    if (phrase.is_overlong || predicate->upos == PSK_UPOS_PRON || psk_node_is_age(predicate))
        return;
    PskValency valency = psk_valency_read(walk->tree, predicate);
    phrase.cues |= valency.is_ill_formed ? PSK_CUE_ILL_FORMED : 0;
    if (predicate->upos == PSK_UPOS_VERB || predicate->upos == PSK_UPOS_AUX) {
        psk_relation_add_verb(&phrase, predicate, psk_node_is_passive(predicate));
    } else {
        add_copula(&phrase, predicate);
        if (psk_node_is_nominal(predicate)) {
            read_predicate_noun(walk, phrase, predicate);
            return;
        }
        read_difference(walk, phrase, predicate);
        psk_relation_add_preposition(&phrase, predicate);
        psk_relation_add_adjective(&phrase, predicate);
        phrase.head = predicate;
    }
    gboolean has_pronoun = psk_role_inline_pronoun(&phrase, &valency);
    psk_relation_add_particles(&phrase, &valency);
    if (predicate == walk->clause->predicate && walk->clause->gap)
        valency.object = walk->clause->gap;
    PskRelation alone = phrase;
    if (has_pronoun ? !psk_role_has_complement(walk->tree, &phrase, &valency)
                    : psk_one_slot_complete(walk->tree, &valency, &alone))
        emit_subject_alone(walk, alone);
    if (valency.age && !valency.object) {
        PskRelation aged = phrase;
        psk_relation_add(&aged, PSK_RELATION_FORM, valency.age);
        emit_with_subject(walk, aged, valency.age + 1);
    }
    if (valency.object) {
        read_object(walk, phrase, &valency);
        return;
    }
    if (valency.result && psk_node_is_nominal(valency.result)) {
        read_predicate_noun(walk, phrase, valency.result);
        return;
    }
    if (valency.result)
        psk_relation_add_adjective(&phrase, valency.result);
    if (valency.open)
        read_open_complement(walk, phrase, &valency);
    if (valency.open || valency.has_clause) {
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
        phrase.cues |= psk_role_needs_clause(walk->tree, &valency) ? PSK_CUE_EMPTY_VERB : 0;
    }
    if (predicate->classes & PSK_WORD_TRANSITIVE && !psk_node_is_passive(predicate) &&
        !valency.particles[0] && !valency.result && !has_pronoun)
        phrase.cues |= PSK_CUE_EMPTY_VERB;
    read_obliques(walk, phrase, &valency);
}

static void read_clause(const PskSyntax *tree, PskExtractions *found, const PskClause *clause)
{
    PskRelation phrase = {.tense = clause->tense,
                          .flags = clause->flags & ~PSK_PROPOSITION_NEGATED,
                          .cues = clause->cues | PSK_CUE_TREE};
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    if (clause->flags & PSK_PROPOSITION_NEGATED)
        psk_relation_negate(&phrase);
    read_predicate(&(Walk){tree, found, clause}, phrase, clause->predicate);
}

/* "Halden, the chairman of Brightway, ..." */
static gboolean describes_name(const PskNode *node)
{
    return node->dep == PSK_DEP_APPOS && node->upos == PSK_UPOS_NOUN &&
           psk_node_is_name(node->head) && psk_node_get_first(node)->xpos == PSK_XPOS_COMMA;
}

void psk_extract_from_tree(const PskSyntax *tree, PskExtractions *found)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++) {
        if (describes_name(node)) {
            PskClause clause = {.predicate = node,
                                .subject = node->head,
                                .tense = PSK_TENSE_PRESENT,
                                .flags = PSK_PROPOSITION_ASSERTED | PSK_PROPOSITION_SUBORDINATE,
                                .cues = PSK_CUE_APPOSITION};
            read_clause(tree, found, &clause);
        } else if (psk_node_is_predicate(node) && !psk_valency_is_continuation(node)) {
            PskClause clause = psk_clause_read(tree, node);
            if (clause.subject)
                read_clause(tree, found, &clause);
        }
    }
}

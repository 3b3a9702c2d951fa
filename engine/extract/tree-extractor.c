#include "extract/tree-extractor.h"

#include "extract/clause.h"
#include "extract/valency.h"

enum { MOST_CONJUNCTS = 4 };

typedef struct {
    const PskSyntax *tree;
    PskFindings *findings;
    const PskClause *clause;
} Walk;

static void read_predicate(const Walk *walk, PskWording phrase, const PskNode *predicate);

/* The arguments that a noun and those coordinated with it make. Returns their number. */
static guint find_nominals(const PskNode *noun, PskNominal *nominals, gboolean *has_first)
{
    guint n = *has_first = psk_nominal_from_node(noun, &nominals[0]);
    if (!(noun->child_deps & PSK_DEPS(CONJ)))
        return n;
    const guint64 own_phrase = PSK_DEPS(CASE) | PSK_DEPS(ORPHAN) | PSK_DEPS(ADVMOD);
    PSK_FOR_CHILDREN (child, noun)
        if (child->dep == PSK_DEP_CONJ && n < MOST_CONJUNCTS && !psk_node_is_predicate(child) &&
            !(child->child_deps & own_phrase) &&
            (child->upos == PSK_UPOS_NUM) == (noun->upos == PSK_UPOS_NUM) &&
            !psk_nominal_continues_name(child) && psk_nominal_from_node(child, &nominals[n]))
            n++;
    return n;
}

static void emit(const Walk *walk, const PskWording *phrase, const PskNode *first,
                 const PskNode *second)
{
    PskNominal firsts[MOST_CONJUNCTS];
    PskNominal seconds[MOST_CONJUNCTS];
    gboolean has_first;
    gboolean has_second;
    guint n_firsts = find_nominals(first, firsts, &has_first);
    guint n_seconds = n_firsts > 0 ? find_nominals(second, seconds, &has_second) : 0;
    for (guint i = 0; i < n_firsts; i++) {
        for (guint j = 0; j < n_seconds; j++) {
            PskWording copy = *phrase;
            copy.cues |= i > 0 || j > 0 || !has_first || !has_second ? PSK_CUE_CONJUNCT : 0;
            copy.flags |=
                seconds[j].argument.kind == PSK_ARGUMENT_TIME && second->dep != PSK_DEP_OBJ
                    ? PSK_PROPOSITION_ADJUNCT
                    : 0;
            psk_findings_add(walk->findings, &copy, &firsts[i], &seconds[j]);
        }
    }
}

/* Ends the phrase with a slot for `argument`. */
static void emit_with_subject(const Walk *walk, PskWording phrase, const PskNode *argument)
{
    psk_wording_add(&phrase, PSK_WORDING_SLOT, NULL);
    emit(walk, &phrase, walk->clause->subject, argument);
}

static gboolean is_idiom(const Walk *walk, const PskNode *word, const PskNode *noun)
{
    if (word && word->dep == PSK_DEP_CASE && noun->child_deps & PSK_DEPS(COMPOUND))
        return FALSE;
    return word && psk_syntax_classes_of_pair(walk->tree, word, noun) & PSK_WORD_IDIOM;
}

/* A template holds no name, amount or time: it would fit one event only. */
static gboolean can_inline(const PskNode *noun)
{
    PskNominal nominal;
    return noun->upos == PSK_UPOS_NOUN && psk_nominal_from_node(noun, &nominal) &&
           nominal.argument.kind == PSK_ARGUMENT_COMMON && nominal.head == noun;
}

static gboolean is_circumstance(const Walk *walk, const PskWording *phrase, const PskNode *oblique)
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
    return psk_is_circumstance(walk->tree, phrase->head, preposition,
                               (phrase->flags & PSK_PROPOSITION_PASSIVE) != 0);
}

static void inline_noun(const Walk *walk, PskWording *phrase, const PskNode *noun)
{
    psk_wording_add_noun(phrase, walk->tree, noun);
    if (psk_node_is_denied(noun))
        psk_wording_negate(phrase);
}

/* After most verbs "as" opens a clause, whose verb the parser took for a noun. */
static gboolean may_open_clause(const Walk *walk, const PskWording *phrase,
                                const PskNode *preposition)
{
    return psk_node_has_lemma(preposition, "as") && phrase->head &&
           !(psk_syntax_classes_of_pair(walk->tree, phrase->head, preposition) &
             PSK_WORD_COMPLEMENT);
}

static void read_oblique(const Walk *walk, PskWording phrase, const PskNode *oblique);

/* Goes on from a phrase that ends in `noun`: "chairman of X", "plan to buy X". */
static void read_noun_complements(const Walk *walk, PskWording phrase, const PskNode *noun)
{
    phrase.cues |= PSK_CUE_NOUN_MODIFIER;
    PSK_FOR_CHILDREN (child, noun) {
        if (child < noun)
            continue;
        if (child->dep == PSK_DEP_ACL && psk_valency_is_continuation(child)) {
            PskWording longer = phrase;
            psk_wording_add_marker(&longer, child);
            read_predicate(walk, longer, child);
        } else if (psk_node_has_dep(child, PSK_DEPS(NMOD) | PSK_DEPS(OBL)) &&
                   psk_node_is_oblique(child)) {
            read_oblique(walk, phrase, child);
            if (!is_circumstance(walk, &phrase, child))
                phrase.flags |= PSK_PROPOSITION_PARTIAL;
        }
    }
}

static void read_oblique(const Walk *walk, PskWording phrase, const PskNode *oblique)
{
    if (is_circumstance(walk, &phrase, oblique))
        phrase.flags |= PSK_PROPOSITION_ADJUNCT;
    const PskNode *preposition = psk_node_find_preposition(oblique);
    phrase.cues |= may_open_clause(walk, &phrase, preposition) ? PSK_CUE_ILL_FORMED : 0;
    psk_wording_add_preposition(&phrase, oblique);
    if (!is_idiom(walk, preposition, oblique)) {
        emit_with_subject(walk, phrase, oblique);
        return;
    }
    inline_noun(walk, &phrase, oblique);
    read_noun_complements(walk, phrase, oblique);
}

/* "comes under fire for X", "is charged with murder in X": the first oblique is part of the
 * predicate if it is an idiom, or a bare noun that the verb needs. */
static gboolean completes_verb(const Walk *walk, const PskWording *phrase, const PskNode *oblique)
{
    const PskNode *preposition = psk_node_find_preposition(oblique);
    if (is_idiom(walk, preposition, oblique))
        return TRUE;
    return preposition == oblique - 1 && oblique->xpos == PSK_XPOS_NN && can_inline(oblique) &&
           oblique->dep != PSK_DEP_OBL_AGENT && !is_circumstance(walk, phrase, oblique);
}

static void read_obliques(const Walk *walk, PskWording phrase, const PskValency *valency)
{
    for (guint i = 0; i < valency->n_obliques; i++) {
        const PskNode *oblique = valency->obliques[i];
        read_oblique(walk, phrase, oblique);
        if (i == 0 && !valency->object && completes_verb(walk, &phrase, oblique)) {
            psk_wording_add_preposition(&phrase, oblique);
            inline_noun(walk, &phrase, oblique);
            if (!is_idiom(walk, psk_node_find_preposition(oblique), oblique))
                read_noun_complements(walk, phrase, oblique);
        } else if (!is_circumstance(walk, &phrase, oblique) ||
                   (i == 0 && valency->predicate->classes & PSK_WORD_LIGHT_VERB &&
                    !valency->object)) {
            phrase.flags |= PSK_PROPOSITION_PARTIAL;
            phrase.cues |=
                valency->object || phrase.flags & PSK_PROPOSITION_PASSIVE ? 0 : PSK_CUE_EMPTY_VERB;
        }
    }
}

/* reveal {a0} to {a1} */
static void read_gapped(const Walk *walk, const PskWording *phrase, const PskValency *valency)
{
    for (guint i = 0; i < phrase->n_words; i++)
        if (phrase->words[i].kind == PSK_WORDING_BE)
            return;
    for (guint i = 0; i < valency->n_obliques; i++) {
        const PskNode *oblique = valency->obliques[i];
        const PskNode *preposition = psk_node_find_preposition(oblique);
        PskWordBits pair = psk_syntax_classes_of_pair(walk->tree, valency->predicate, preposition);
        gboolean is_goal = preposition->classes & PSK_WORD_GOAL &&
                           !psk_node_has_lemma(preposition, "as") &&
                           !psk_node_has_lemma(preposition, "of");
        if (!(is_goal || pair & PSK_WORD_COMPLEMENT) || psk_node_has_lemma(oblique, "time") ||
            is_idiom(walk, preposition, oblique))
            continue;
        PskWording gapped = psk_wording_without_subject(phrase);
        psk_wording_add(&gapped, PSK_WORDING_SLOT, NULL);
        psk_wording_add_preposition(&gapped, oblique);
        psk_wording_add(&gapped, PSK_WORDING_SLOT, NULL);
        emit(walk, &gapped, valency->object, oblique);
        return;
    }
}

/* {a0} give {a1} bonus, and give {a0} {a1} */
static void read_dative(const Walk *walk, const PskWording *phrase, const PskValency *valency)
{
    PskWording to_dative = *phrase;
    psk_wording_add(&to_dative, PSK_WORDING_SLOT, NULL);
    if (can_inline(valency->object) || is_idiom(walk, valency->predicate, valency->object)) {
        inline_noun(walk, &to_dative, valency->object);
    } else {
        to_dative.flags |= PSK_PROPOSITION_PARTIAL;
        to_dative.cues |=
            valency->predicate->classes & PSK_WORD_LIGHT_VERB ? PSK_CUE_EMPTY_VERB : 0;
    }
    emit(walk, &to_dative, walk->clause->subject, valency->dative);
    if (valency->predicate->classes & PSK_WORD_NAMING_VERB)
        return;
    PskWording gapped = psk_wording_without_subject(phrase);
    psk_wording_add(&gapped, PSK_WORDING_SLOT, NULL);
    psk_wording_add(&gapped, PSK_WORDING_SLOT, NULL);
    emit(walk, &gapped, valency->dative, valency->object);
}

static gboolean has_further_complement(const Walk *walk, const PskWording *phrase,
                                       const PskValency *valency)
{
    for (guint i = 0; i < valency->n_obliques; i++)
        if (!is_circumstance(walk, phrase, valency->obliques[i]))
            return TRUE;
    return valency->dative || valency->open || valency->has_clause || valency->result;
}

/* What follows the object and is still the verb's: finds X "guilty", puts X "on hold". */
static gboolean add_words_after_object(const Walk *walk, PskWording *phrase,
                                       const PskValency *valency)
{
    const PskNode *oblique = valency->n_obliques > 0 ? valency->obliques[0] : NULL;
    if (valency->result && !psk_node_is_nominal(valency->result)) {
        psk_wording_add(phrase, PSK_WORDING_FORM, valency->result);
    } else if (valency->result && can_inline(valency->result)) {
        inline_noun(walk, phrase, valency->result);
    } else if (oblique && valency->predicate->classes & PSK_WORD_LIGHT_VERB &&
               is_idiom(walk, psk_node_find_preposition(oblique), oblique)) {
        psk_wording_add_preposition(phrase, oblique);
        inline_noun(walk, phrase, oblique);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void read_direct_object(const Walk *walk, PskWording phrase, const PskValency *valency)
{
    gboolean is_partial = has_further_complement(walk, &phrase, valency);
    psk_wording_add(&phrase, PSK_WORDING_SLOT, NULL);
    if (!add_words_after_object(walk, &phrase, valency) && is_partial) {
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
        if ((valency->open || valency->result || valency->has_clause) &&
            valency->predicate->classes & PSK_WORD_CAUSATIVE)
            phrase.cues |= PSK_CUE_EMPTY_VERB;
    }
    emit(walk, &phrase, walk->clause->subject, valency->object);
}

static void read_object(const Walk *walk, PskWording phrase, const PskValency *valency)
{
    gboolean is_fixed = is_idiom(walk, valency->predicate, valency->object);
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
    if (!is_fixed && !can_inline(valency->object))
        return;
    inline_noun(walk, &phrase, valency->object);
    read_noun_complements(walk, phrase, valency->object);
    if (valency->object->child_deps & (PSK_DEPS(NMOD) | PSK_DEPS(ACL)))
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
    read_obliques(walk, phrase, valency);
}

/* "is chairman", "is in talks", "becomes chairman" */
static void read_predicate_noun(const Walk *walk, PskWording phrase, const PskNode *noun)
{
    const PskNode *preposition = psk_node_find_preposition(noun);
    gboolean is_fixed = is_idiom(walk, preposition, noun);
    psk_wording_add_preposition(&phrase, noun);
    gboolean has_verb = phrase.head || noun->child_deps & PSK_DEPS(COP);
    /* "Halden on the merger" says what she spoke of, not where she is. */
    if (!is_fixed && (has_verb || (preposition && !psk_node_has_lemma(preposition, "on")))) {
        PskWording direct = phrase;
        direct.cues |= phrase.head || preposition ? 0 : PSK_CUE_BARE_COPULA;
        direct.flags |= noun->child_deps & (PSK_DEPS(NMOD) | PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL))
                            ? PSK_PROPOSITION_PARTIAL
                            : 0;
        emit_with_subject(walk, direct, noun);
    }
    if (is_fixed || can_inline(noun)) {
        inline_noun(walk, &phrase, noun);
        read_noun_complements(walk, phrase, noun);
    }
}

static void read_open_complement(const Walk *walk, PskWording phrase, const PskValency *valency)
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
    } else {
        /* "decides not to buy", but "is blamed for not buying". */
        if (!is_infinitive)
            psk_wording_add_marker(&phrase, verb);
        if (psk_node_find_negation(verb)) {
            psk_wording_add(&phrase, PSK_WORDING_NOT, NULL);
            phrase.flags ^= PSK_PROPOSITION_NEGATED;
        }
        if (is_infinitive)
            psk_wording_add_marker(&phrase, verb);
    }
    read_predicate(walk, phrase, verb);
    PSK_FOR_CHILDREN (child, verb)
        if (child->dep == PSK_DEP_CONJ && psk_valency_is_continuation(child))
            read_predicate(walk, phrase, child);
}

static void add_copula(PskWording *phrase, const PskNode *predicate)
{
    const PskNode *copula = psk_node_find_child(predicate, PSK_DEPS(COP));
    psk_wording_add(phrase, PSK_WORDING_BE, psk_node_is_nominal(predicate) ? copula : NULL);
    phrase->head = NULL;
    phrase->flags = (phrase->flags & ~PSK_PROPOSITION_PASSIVE) | PSK_PROPOSITION_COPULAR;
    gboolean needs_none =
        phrase->cues & PSK_CUE_APPOSITION || predicate->child_deps & PSK_DEPS(NSUBJ_PASS);
    phrase->cues |= copula || needs_none ? 0 : PSK_CUE_MISSING_COPULA;
}

static void read_predicate(const Walk *walk, PskWording phrase, const PskNode *predicate)
{
    if (phrase.is_overlong || predicate->upos == PSK_UPOS_PRON)
        return;
    PskValency valency = psk_valency_read(walk->tree, predicate);
    phrase.cues |= valency.is_ill_formed ? PSK_CUE_ILL_FORMED : 0;
    if (predicate->upos == PSK_UPOS_VERB || predicate->upos == PSK_UPOS_AUX) {
        psk_wording_add_verb(&phrase, predicate, psk_node_is_passive(predicate));
    } else {
        add_copula(&phrase, predicate);
        if (psk_node_is_nominal(predicate)) {
            read_predicate_noun(walk, phrase, predicate);
            return;
        }
        psk_wording_add_preposition(&phrase, predicate);
        psk_wording_add(&phrase, PSK_WORDING_FORM, predicate);
        phrase.head = predicate;
    }
    for (guint i = 0; i < G_N_ELEMENTS(valency.particles) && valency.particles[i]; i++)
        psk_wording_add(&phrase, PSK_WORDING_FORM, valency.particles[i]);
    if (predicate == walk->clause->predicate && walk->clause->gap)
        valency.object = walk->clause->gap;
    if (valency.age && !valency.object) {
        PskWording aged = phrase;
        psk_wording_add(&aged, PSK_WORDING_FORM, valency.age);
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
        psk_wording_add(&phrase, PSK_WORDING_FORM, valency.result);
    if (valency.open)
        read_open_complement(walk, phrase, &valency);
    if (valency.open || valency.has_clause) {
        phrase.flags |= PSK_PROPOSITION_PARTIAL;
        phrase.cues |= valency.has_clause ? PSK_CUE_EMPTY_VERB : 0;
    }
    read_obliques(walk, phrase, &valency);
}

static void read_clause(const PskSyntax *tree, PskFindings *findings, const PskClause *clause)
{
    PskWording phrase = {.tense = clause->tense,
                         .flags = clause->flags & ~PSK_PROPOSITION_NEGATED,
                         .cues = clause->cues | PSK_CUE_TREE};
    psk_wording_add(&phrase, PSK_WORDING_SLOT, NULL);
    if (clause->flags & PSK_PROPOSITION_NEGATED)
        psk_wording_negate(&phrase);
    read_predicate(&(Walk){tree, findings, clause}, phrase, clause->predicate);
}

/* "Halden, the chairman of Brightway, ..." */
static gboolean describes_name(const PskNode *node)
{
    return node->dep == PSK_DEP_APPOS && node->upos == PSK_UPOS_NOUN &&
           psk_node_is_name(node->head) && psk_node_get_first(node)->xpos == PSK_XPOS_COMMA;
}

void psk_extract_from_tree(const PskSyntax *tree, PskFindings *findings)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++) {
        if (describes_name(node)) {
            PskClause clause = {.predicate = node,
                                .subject = node->head,
                                .tense = PSK_TENSE_PRESENT,
                                .flags = PSK_PROPOSITION_ASSERTED | PSK_PROPOSITION_SUBORDINATE,
                                .cues = PSK_CUE_APPOSITION};
            read_clause(tree, findings, &clause);
        } else if (psk_node_is_predicate(node) && !psk_valency_is_continuation(node)) {
            PskClause clause = psk_clause_read(tree, node);
            if (clause.subject)
                read_clause(tree, findings, &clause);
        }
    }
}

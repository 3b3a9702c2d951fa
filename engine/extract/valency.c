#include "extract/valency.h"

#include "extract/verb.h"

#define LINK_DEPS (PSK_DEPS(CASE) | PSK_DEPS(MARK))

static gboolean is_link(const PskNode *child, const PskNode *node)
{
    return psk_node_has_dep(child, LINK_DEPS) && child < node && g_ascii_isalpha(*child->form);
}

static gboolean is_half_preposition(const PskNode *word)
{
    if (psk_node_has_lemma(word, "ahead") || psk_node_has_lemma(word, "out") ||
        psk_node_has_lemma(word, "instead"))
        return psk_node_has_lemma(word + 1, "of");
    return psk_node_has_lemma(word, "due") && psk_node_has_lemma(word + 1, "to");
}

const PskNode *psk_node_find_preposition(const PskNode *noun)
{
    const PskNode *preposition = NULL;
    PSK_FOR_CHILDREN (child, noun)
        if (child->dep == PSK_DEP_CASE && is_link(child, noun))
            preposition = child;
    return preposition && is_half_preposition(preposition - 1) ? preposition - 1 : preposition;
}

gboolean psk_node_is_oblique(const PskNode *noun)
{
    /* The one names the writer's source, and the other gives examples of some other noun. */
    const PskNode *preposition = psk_node_find_preposition(noun);
    return preposition && g_ascii_strcasecmp(preposition->form, "according") != 0 &&
           g_ascii_strcasecmp(preposition->form, "including") != 0;
}

static void add_link(PskRelation *phrase, const PskNode *node, PskDep link)
{
    PSK_FOR_CHILDREN (child, node) {
        if (!is_link(child, node) || child->dep != link)
            continue;
        psk_relation_add(phrase, PSK_RELATION_FORM, child);
        PSK_FOR_CHILDREN (part, child)
            if (part->dep == PSK_DEP_FIXED)
                psk_relation_add(phrase, PSK_RELATION_FORM, part);
    }
}

void psk_relation_add_preposition(PskRelation *phrase, const PskNode *noun)
{
    /* The tree may leave the first word of "ahead of" or "due to" outside the noun's phrase. */
    const PskNode *before = psk_node_get_first(noun) - 1;
    const PskNode *last = phrase->words[phrase->n_words - 1].node;
    if (before != last && is_half_preposition(before))
        psk_relation_add(phrase, PSK_RELATION_FORM, before);
    add_link(phrase, noun, PSK_DEP_CASE);
}

void psk_relation_add_marker(PskRelation *phrase, const PskNode *predicate)
{
    add_link(phrase, predicate, PSK_DEP_MARK);
    if (predicate->upos == PSK_UPOS_VERB)
        add_link(phrase, predicate, PSK_DEP_CASE);
}

gboolean psk_is_circumstance(const PskSyntax *tree, const PskNode *verb, const PskNode *preposition,
                             gboolean is_passive)
{
    if (is_passive && psk_node_has_lemma(preposition, "by"))
        return FALSE;
    return (preposition->classes & PSK_WORD_CIRCUMSTANCE || preposition->upos == PSK_UPOS_VERB) &&
           !(verb && psk_syntax_classes_of_pair(tree, verb, preposition) & PSK_WORD_COMPLEMENT);
}

gboolean psk_valency_is_continuation(const PskNode *verb)
{
    const PskNode *head = verb->head;
    if (!head || verb < head || verb->child_deps & PSK_SUBJECT_DEPS)
        return FALSE;
    if (verb->dep == PSK_DEP_CONJ)
        return verb->xpos == head->xpos && psk_valency_is_continuation(head);
    if (verb->dep == PSK_DEP_ACL)
        return head->classes & PSK_WORD_INTENTION && verb->child_deps & PSK_DEPS(MARK);
    if (head->child_deps & PSK_OBJECT_DEPS)
        return FALSE;
    if (verb->dep == PSK_DEP_XCOMP)
        return TRUE;
    const PskNode *mark = psk_node_find_child(verb, PSK_DEPS(MARK));
    return verb->dep == PSK_DEP_ADVCL && mark && mark - head <= 2 &&
           (verb->xpos == PSK_XPOS_VBG ? !(mark->classes & PSK_WORD_CIRCUMSTANCE)
                                       : head->upos == PSK_UPOS_ADJ && mark->xpos == PSK_XPOS_TO);
}

static gboolean is_particle(const PskNode *child, const PskNode *predicate)
{
    /* "up to three times" */
    if (child[1].xpos == PSK_XPOS_IN && child[2].upos == PSK_UPOS_NUM && child != predicate + 1)
        return FALSE;
    /* "ahead of" and "out of" after an object are prepositions. */
    if (psk_node_has_lemma(child + 1, "of") && child != predicate + 1)
        return FALSE;
    /* In "rises above 500" the tree may hang the preposition from the verb. */
    if (child->dep == PSK_DEP_COMPOUND_PRT ||
        (child == predicate + 1 && child->upos == PSK_UPOS_ADP && !child->first_child))
        return TRUE;
    const PskNode *object = psk_node_find_child(predicate, PSK_OBJECT_DEPS);
    gboolean is_close =
        child - predicate <= 2 || (object && psk_node_get_last(object) + 1 == child);
    return child->dep == PSK_DEP_ADVMOD && is_close && child->classes & PSK_WORD_PARTICLE &&
           predicate->upos == PSK_UPOS_VERB;
}

static void add_oblique(PskValency *valency, const PskNode *oblique)
{
    if (valency->n_obliques < PSK_VALENCY_MOST_OBLIQUES && psk_node_is_oblique(oblique))
        valency->obliques[valency->n_obliques++] = oblique;
}

/* "from Brightway" may hang from the "down" of "steps down", and "for" from "positive". */
static void add_obliques_of(PskValency *valency, const PskNode *word)
{
    PSK_FOR_CHILDREN (child, word)
        if (child > word && psk_node_has_dep(child, PSK_DEPS(OBL) | PSK_DEPS(NMOD)))
            add_oblique(valency, child);
}

/* "rises 5%" */
static gboolean is_extent(const PskNode *child)
{
    return child->dep == PSK_DEP_OBL_UNMARKED &&
           (child->upos == PSK_UPOS_NUM || child->classes & PSK_WORD_UNIT);
}

/* A second subject, after the verb. */
static gboolean is_misread_object(const PskNode *child)
{
    return child->dep == PSK_DEP_NSUBJ &&
           psk_node_find_child(child->head, PSK_SUBJECT_DEPS) < child->head;
}

gboolean psk_node_is_age(const PskNode *word)
{
    return g_ascii_strcasecmp(word->form, "aged") == 0 && word[1].upos == PSK_UPOS_NUM;
}

/* "gets stuck", "leaves fans stunned": a participle that works as an adjective. */
static gboolean is_state(const PskNode *child)
{
    return child->dep == PSK_DEP_XCOMP && child->xpos == PSK_XPOS_VBN &&
           !(child->child_deps & (PSK_AUXILIARY_DEPS | PSK_DEPS(MARK)));
}

/* An object with a preposition is an oblique, whatever the tree calls it. */
static gboolean is_prepositional(const PskNode *child)
{
    if (psk_node_has_dep(child, PSK_OBJECT_DEPS))
        return psk_node_find_preposition(child) != NULL;
    if (child->upos == PSK_UPOS_VERB || child->child_deps & PSK_DEPS(COP) ||
        (child->upos == PSK_UPOS_ADJ && child == child->head + 1 && child->dep == PSK_DEP_OBL))
        return FALSE;
    return psk_node_has_dep(child, PSK_DEPS(OBL) | PSK_DEPS(OBL_AGENT)) ||
           (child->dep == PSK_DEP_NMOD && !psk_node_is_nominal(child->head));
}

static void add_complement(PskValency *valency, const PskNode *child)
{
    const PskNode *predicate = valency->predicate;
    if (psk_node_is_age(child)) {
        valency->age = child;
    } else if (psk_node_is_age(child - 1)) {
        valency->age = child - 1;
    } else if (is_particle(child, predicate)) {
        valency->particles[valency->particles[0] != NULL] = child;
        add_obliques_of(valency, child);
    } else if (is_prepositional(child)) {
        add_oblique(valency, child);
    } else if (child->dep == PSK_DEP_OBJ || is_misread_object(child) ||
               (is_extent(child) && !valency->object)) {
        valency->dative = valency->object ? valency->object : valency->dative;
        valency->object = child;
    } else if (child->dep == PSK_DEP_IOBJ) {
        valency->dative = child;
    } else if (child->dep == PSK_DEP_CCOMP ||
               (child->dep == PSK_DEP_XCOMP && child->child_deps & PSK_SUBJECT_DEPS)) {
        valency->has_clause = TRUE;
    } else if ((child->upos == PSK_UPOS_VERB && !is_state(child)) ||
               child->child_deps & PSK_DEPS(COP)) {
        if (!valency->open && (child->dep == PSK_DEP_XCOMP ||
                               (child->dep == PSK_DEP_ADVCL && psk_valency_is_continuation(child))))
            valency->open = child;
    } else if (child->dep == PSK_DEP_XCOMP ||
               (child->upos == PSK_UPOS_ADJ && child == predicate + 1 &&
                psk_node_has_dep(child, PSK_DEPS(ADVCL) | PSK_DEPS(ADVMOD) | PSK_DEPS(OBL)))) {
        valency->result = child;
        if (!psk_node_is_nominal(child))
            add_obliques_of(valency, child);
    }
}

/* A preposition between the verb and its object that the template would lose. */
static gboolean has_stray_preposition(const PskValency *valency)
{
    const PskNode *word = valency->predicate + 1;
    if (word == valency->particles[0])
        word++;
    return word < valency->object && word != valency->particles[1] && word->upos == PSK_UPOS_ADP &&
           word[1].upos != PSK_UPOS_NUM && word[1].xpos != PSK_XPOS_CURRENCY;
}

static gboolean is_ill_formed(const PskValency *valency)
{
    const PskNode *predicate = valency->predicate;
    if (valency->dative && !(predicate->classes & (PSK_WORD_DITRANSITIVE | PSK_WORD_NAMING_VERB)))
        return TRUE;
    if (valency->result && psk_node_is_nominal(valency->result))
        return !(predicate->classes & PSK_WORD_NAMING_VERB);
    if (valency->object && valency->result)
        return valency->result < valency->object ||
               !(predicate->classes & (PSK_WORD_CAUSATIVE | PSK_WORD_NAMING_VERB));
    if (valency->object > predicate && has_stray_preposition(valency))
        return TRUE;
    if (valency->object && predicate->upos != PSK_UPOS_VERB)
        return !psk_node_has_lemma(predicate, "worth") &&
               !(predicate->classes & PSK_WORD_PARTICLE && is_extent(valency->object));
    if (valency->object && valency->object->classes & PSK_WORD_TIME &&
        predicate->classes & PSK_WORD_INTRANSITIVE)
        return TRUE;
    if (valency->object && psk_node_is_passive(predicate))
        return !(predicate->classes & (PSK_WORD_DITRANSITIVE | PSK_WORD_NAMING_VERB));
    return FALSE;
}

/* In "reveals the plan to parliament" the verb asks for "to", wherever the tree hangs it. */
static void raise_oblique_of_object(const PskSyntax *tree, PskValency *valency)
{
    PSK_FOR_CHILDREN (child, valency->object) {
        const PskNode *preposition =
            child->dep == PSK_DEP_NMOD ? psk_node_find_preposition(child) : NULL;
        if (preposition && preposition->classes & PSK_WORD_GOAL &&
            valency->n_obliques < PSK_VALENCY_MOST_OBLIQUES &&
            psk_syntax_classes_of_pair(tree, valency->predicate, preposition) &
                PSK_WORD_COMPLEMENT) {
            for (guint i = valency->n_obliques++; i > 0; i--)
                valency->obliques[i] = valency->obliques[i - 1];
            valency->obliques[0] = child;
            return;
        }
    }
}

PskValency psk_valency_read(const PskSyntax *tree, const PskNode *predicate)
{
    PskValency valency = {.predicate = predicate};
    PSK_FOR_CHILDREN (child, predicate) {
        if (child > predicate)
            add_complement(&valency, child);
        else if (child->dep == PSK_DEP_CCOMP)
            valency.has_clause = TRUE;
        else if (child->dep == PSK_DEP_OBJ)
            valency.object = child;
    }
    if (!valency.object)
        valency.object = g_steal_pointer(&valency.dative);
    if (valency.object)
        raise_oblique_of_object(tree, &valency);
    valency.is_ill_formed = is_ill_formed(&valency);
    /* "..., Norvik said on Friday" */
    if (predicate->dep == PSK_DEP_PARATAXIS && predicate->classes & PSK_WORD_SPEECH_VERB &&
        !valency.object)
        valency.has_clause = TRUE;
    return valency;
}

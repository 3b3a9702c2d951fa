#include "extract/one-slot.h"

#include "extract/role.h"
#include "extract/verb.h"

/* "falls 5%" */
static gboolean is_extent(const PskNode *object)
{
    return object->classes & PSK_WORD_UNIT ||
           (object->upos == PSK_UPOS_NUM && object->dep == PSK_DEP_OBL_UNMARKED);
}

static gboolean is_listed(const PskSyntax *tree, const PskNode *predicate, const PskNode *second,
                          gboolean is_state)
{
    guint64 key =
        is_state ? psk_word_table_key(predicate->form, strlen(predicate->form)) : predicate->key;
    if (second)
        key = psk_hash_join(key, psk_word_table_key(second->form, strlen(second->form)));
    return (psk_word_table_lookup(tree->table, key) &
            (is_state ? PSK_WORD_COMPLETE_STATE : PSK_WORD_COMPLETE_VERB)) != 0;
}

/* The first word after any that only say when: "again", "next month". */
static const PskNode *skip_time(const PskNode *predicate, const PskNode *word)
{
    PSK_FOR_CHILDREN (child, predicate) {
        gboolean is_time =
            psk_node_has_dep(child, PSK_DEPS(ADVMOD) | PSK_DEPS(OBL_UNMARKED)) &&
            (child->classes & (PSK_WORD_TIME | PSK_WORD_DAY) ||
             psk_node_has_lemma(child, "again") || psk_node_has_lemma(child, "soon"));
        if (is_time && psk_node_get_first(child) == word)
            word = psk_node_get_last(child) + 1;
    }
    return word;
}

/* Whether nothing follows but a time or a cause. */
static gboolean lacks_complement(const PskValency *valency, const PskNode *last)
{
    for (guint i = 0; i < valency->n_obliques; i++) {
        const PskNode *oblique = valency->obliques[i];
        const PskNode *preposition = psk_node_find_preposition(oblique);
        if (!(oblique->classes & (PSK_WORD_TIME | PSK_WORD_DAY)) &&
            !psk_node_has_lemma(preposition, "after") && !psk_node_has_lemma(preposition, "amid") &&
            !psk_node_has_lemma(preposition, "despite") &&
            !psk_node_has_lemma(preposition, "during") && !psk_node_has_lemma(preposition, "due"))
            return FALSE;
    }
    const PskNode *next = skip_time(valency->predicate, last + 1);
    return valency->n_obliques > 0 || !*next->form || next->upos == PSK_UPOS_SCONJ ||
           next->upos == PSK_UPOS_CCONJ ||
           (next->upos == PSK_UPOS_PUNCT && next->xpos != PSK_XPOS_LEFT_QUOTE);
}

static gboolean may_stand_alone(const PskNode *predicate, const PskNode *second, gboolean is_state)
{
    const PskWordBits incomplete = PSK_WORD_INCOMPLETE | PSK_WORD_LIGHT_VERB |
                                   PSK_WORD_SPEECH_VERB | PSK_WORD_CLAUSE_VERB |
                                   PSK_WORD_CAUSATIVE | PSK_WORD_NAMING_VERB | PSK_WORD_IMMINENT;
    /* A comparative needs its "than", and a stranded preposition its noun. */
    if (predicate->xpos == PSK_XPOS_JJR || predicate->xpos == PSK_XPOS_JJS ||
        (second && second->upos != PSK_UPOS_ADJ && !(second->classes & PSK_WORD_PARTICLE)))
        return FALSE;
    if (second)
        return !(predicate->classes & PSK_WORD_INCOMPLETE) || second->upos == PSK_UPOS_ADJ;
    return !(predicate->classes & incomplete) &&
           (is_state || predicate->classes & PSK_WORD_INTRANSITIVE);
}

/* Whether a verb that can stand alone has another use here: "lands in trouble", "ends as a farce",
 * "reunites with", or "launches" before an object that the tree has put elsewhere. */
static gboolean needs_more(const PskSyntax *tree, const PskValency *valency, const PskNode *last)
{
    const PskNode *verb = valency->predicate;
    const PskNode *next = last + 1;
    if (!valency->object && !(next->classes & (PSK_WORD_TIME | PSK_WORD_DAY)) &&
        !(next[*next->form != 0].classes & (PSK_WORD_TIME | PSK_WORD_DAY)) &&
        !(verb->classes & PSK_WORD_INTRANSITIVE) &&
        (psk_node_is_nominal(next) || next->upos == PSK_UPOS_ADJ || next->upos == PSK_UPOS_DET ||
         next->xpos == PSK_XPOS_LEFT_QUOTE))
        return TRUE;
    /* "started and finished a film" */
    if (next->upos == PSK_UPOS_CCONJ && next[1].upos == PSK_UPOS_VERB &&
        next[1].child_deps & PSK_OBJECT_DEPS &&
        !(verb->classes & PSK_WORD_INTRANSITIVE && verb->xpos == PSK_XPOS_VBZ))
        return TRUE;
    if (valency->n_obliques == 0)
        return FALSE;
    const PskNode *oblique = valency->obliques[0];
    const PskNode *preposition = psk_node_find_preposition(oblique);
    if (verb->classes & PSK_WORD_COLLECTIVE && psk_node_has_lemma(preposition, "with"))
        return TRUE;
    return psk_syntax_classes_of_pair(tree, verb, preposition) & PSK_WORD_INCOMPLETE ||
           (psk_role_is_idiom(tree, preposition, oblique) && !psk_node_has_lemma(oblique, "age") &&
            !psk_node_has_lemma(oblique, "time"));
}

gboolean psk_one_slot_complete(const PskSyntax *tree, const PskValency *valency,
                               PskRelation *phrase)
{
    const PskNode *predicate = valency->predicate;
    const PskNode *object = valency->object && !is_extent(valency->object) ? valency->object : NULL;
    const PskNode *adjective =
        valency->result && !psk_node_is_nominal(valency->result) ? valency->result : NULL;
    const PskNode *second = valency->particles[0] ? valency->particles[0]
                            : adjective           ? adjective
                                                  : object;
    gboolean is_state = (phrase->flags & (PSK_PROPOSITION_PASSIVE | PSK_PROPOSITION_COPULAR)) != 0;
    if (valency->open || valency->has_clause || valency->dative || valency->is_ill_formed ||
        valency->particles[1] || (object && object != second) || (adjective && adjective != second))
        return FALSE;
    if (!is_listed(tree, predicate, second, is_state)) {
        if (valency->object || valency->result != adjective ||
            !may_stand_alone(predicate, second, is_state) ||
            !lacks_complement(valency, second ? second : predicate))
            return FALSE;
        phrase->cues |= PSK_CUE_UNLISTED;
    }
    if (!is_state && (needs_more(tree, valency, second ? second : predicate) ||
                      phrase->cues & PSK_CUE_PARTICIPLE))
        return FALSE;
    if (adjective)
        psk_relation_add_adjective(phrase, adjective);
    else if (object)
        psk_relation_inline_noun(phrase, tree, object);
    return TRUE;
}

gboolean psk_one_slot_takes(const PskNode *predicate, const PskNominal *subject)
{
    const PskNode *auxiliary = psk_node_find_child(predicate, PSK_AUXILIARY_DEPS);
    const PskNode *finite = auxiliary ? auxiliary : predicate;
    gboolean is_singular =
        finite->xpos == PSK_XPOS_VBZ || g_ascii_strcasecmp(finite->form, "was") == 0;
    if (subject->argument.kind == PSK_ARGUMENT_AMOUNT)
        return !(is_singular && subject->first[-1].xpos == PSK_XPOS_COMMA);
    /* A singular verb has one subject, so the first "conjunct" is a part of it or of something
     * else. */
    return !(is_singular && subject->head->child_deps & PSK_DEPS(CONJ) &&
             subject->last < psk_node_find_child(subject->head, PSK_DEPS(CONJ))) &&
           !psk_node_has_lemma(subject->last + 1, "vs") &&
           !psk_node_has_lemma(subject->last + 1, "vs.");
}

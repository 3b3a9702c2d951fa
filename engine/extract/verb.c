#include "extract/verb.h"

gboolean psk_node_is_predicate(const PskNode *node)
{
    return node->upos == PSK_UPOS_VERB || node->child_deps & (PSK_SUBJECT_DEPS | PSK_DEPS(COP));
}

gboolean psk_node_is_infinitive(const PskNode *verb)
{
    return psk_node_find_word(verb, PSK_DEPS(MARK), "to") && verb->xpos != PSK_XPOS_VBG;
}

const PskNode *psk_node_find_auxiliary_holder(const PskNode *verb)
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
    const PskNode *holder = psk_node_find_auxiliary_holder(verb);
    if (psk_node_find_word(holder, PSK_AUXILIARY_DEPS, "be") ||
        holder->child_deps & PSK_DEPS(AUX_PASS))
        return TRUE;
    const PskNode *object = psk_node_find_child(verb, PSK_OBJECT_DEPS);
    gboolean may_keep_object =
        verb->classes & PSK_WORD_NAMING_VERB ||
        (verb->classes & PSK_WORD_DITRANSITIVE && object && !psk_node_is_name(object));
    return !(holder->child_deps & PSK_DEPS(AUX)) && (!object || may_keep_object);
}

static gboolean is_future(const PskNode *auxiliary)
{
    return psk_node_has_lemma(auxiliary, "will") || psk_node_has_lemma(auxiliary, "shall");
}

PskTense psk_node_find_tense(const PskNode *predicate)
{
    const PskNode *holder = psk_node_find_auxiliary_holder(predicate);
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
    return psk_node_find_tense(above);
}

gboolean psk_node_is_modal(const PskNode *predicate)
{
    PSK_FOR_CHILDREN (child, psk_node_find_auxiliary_holder(predicate))
        if (child->xpos == PSK_XPOS_MD && !is_future(child))
            return TRUE;
    return FALSE;
}

gboolean psk_node_is_object_controlled(const PskNode *verb)
{
    if (!(verb->head->child_deps & PSK_OBJECT_DEPS) ||
        !(verb->head->classes & PSK_WORD_OBJECT_CONTROL))
        return FALSE;
    const PskNode *mark = psk_node_find_child(verb, PSK_DEPS(MARK));
    return verb->dep == PSK_DEP_XCOMP ||
           (mark && verb->xpos == PSK_XPOS_VBG && !(mark->classes & PSK_WORD_CIRCUMSTANCE));
}

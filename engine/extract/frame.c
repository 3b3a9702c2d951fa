#include "extract/frame.h"

#include "extract/clause.h"

#define LINK_DEPS (PSK_DEPS(CASE) | PSK_DEPS(MARK))

static gboolean is_link(const PskNode *child, const PskNode *node)
{
    return psk_node_has_dep(child, LINK_DEPS) && child < node && g_ascii_isalpha(*child->form);
}

const PskNode *psk_node_find_preposition(const PskNode *noun)
{
    const PskNode *preposition = NULL;
    PSK_FOR_CHILDREN(child, noun)
        if (child->dep == PSK_DEP_CASE && is_link(child, noun))
            preposition = child;
    return preposition;
}

void psk_phrase_add_link(PskPhrase *phrase, const PskNode *node)
{
    guint64 deps = node->upos == PSK_UPOS_VERB ? LINK_DEPS : PSK_DEPS(CASE);
    PSK_FOR_CHILDREN(child, node) {
        if (!is_link(child, node) || !psk_node_has_dep(child, deps))
            continue;
        psk_phrase_add(phrase, PSK_PHRASE_FORM, child);
        PSK_FOR_CHILDREN(part, child)
            if (part->dep == PSK_DEP_FIXED)
                psk_phrase_add(phrase, PSK_PHRASE_FORM, part);
    }
}

gboolean psk_is_circumstance(const PskTree *tree, const PskNode *verb, const PskNode *preposition,
                             gboolean is_passive)
{
    if (is_passive && psk_node_is(preposition, "by"))
        return FALSE;
    return (preposition->classes & PSK_WORD_CIRCUMSTANCE || preposition->upos == PSK_UPOS_VERB) &&
           !(verb && psk_tree_classes_of_pair(tree, verb, preposition) & PSK_WORD_COMPLEMENT);
}

gboolean psk_frame_is_continuation(const PskNode *verb)
{
    const PskNode *head = verb->head;
    if (!head || verb < head || verb->child_deps & PSK_SUBJECT_DEPS)
        return FALSE;
    if (verb->dep == PSK_DEP_CONJ)
        return verb->xpos == head->xpos && psk_frame_is_continuation(head);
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
    if (child->dep == PSK_DEP_COMPOUND_PRT)
        return TRUE;
    return child->dep == PSK_DEP_ADVMOD && child > predicate && child->classes & PSK_WORD_PARTICLE &&
           predicate->upos == PSK_UPOS_VERB;
}

static void add_oblique(PskFrame *frame, const PskNode *oblique)
{
    if (frame->n_obliques < PSK_FRAME_MOST_OBLIQUES && psk_node_find_preposition(oblique))
        frame->obliques[frame->n_obliques++] = oblique;
}

/* "from Brightway" may hang from the "down" of "steps down", and "for" from "positive". */
static void add_obliques_of(PskFrame *frame, const PskNode *word)
{
    PSK_FOR_CHILDREN(child, word)
        if (child > word && psk_node_has_dep(child, PSK_DEPS(OBL) | PSK_DEPS(NMOD)))
            add_oblique(frame, child);
}

/* "rises 5%" */
static gboolean is_extent(const PskNode *child)
{
    return child->dep == PSK_DEP_OBL_UNMARKED &&
           (child->upos == PSK_UPOS_NUM || child->classes & PSK_WORD_UNIT);
}

static void add_complement(PskFrame *frame, const PskNode *child)
{
    const PskNode *predicate = frame->predicate;
    if (is_particle(child, predicate)) {
        frame->particles[frame->particles[0] != NULL] = child;
        add_obliques_of(frame, child);
    } else if (child->dep == PSK_DEP_OBJ || (is_extent(child) && !frame->object)) {
        frame->dative = frame->object ? frame->object : frame->dative;
        frame->object = child;
    } else if (child->dep == PSK_DEP_IOBJ) {
        frame->dative = child;
    } else if (child->dep == PSK_DEP_CCOMP) {
        frame->has_clause = TRUE;
    } else if (child->upos == PSK_UPOS_VERB || child->child_deps & PSK_DEPS(COP)) {
        if (!frame->open && (child->dep == PSK_DEP_XCOMP ||
                             (child->dep == PSK_DEP_ADVCL && psk_frame_is_continuation(child))))
            frame->open = child;
    } else if (child->dep == PSK_DEP_XCOMP ||
               (child->upos == PSK_UPOS_ADJ && child == predicate + 1 && child->dep != PSK_DEP_CONJ)) {
        frame->result = child;
        if (!psk_node_is_nominal(child))
            add_obliques_of(frame, child);
    } else if (psk_node_has_dep(child, PSK_DEPS(OBL) | PSK_DEPS(OBL_AGENT)) ||
               (child->dep == PSK_DEP_NMOD && !psk_node_is_nominal(predicate))) {
        add_oblique(frame, child);
    }
}

PskFrame psk_frame_read(const PskNode *predicate)
{
    PskFrame frame = {.predicate = predicate};
    PSK_FOR_CHILDREN(child, predicate) {
        if (child > predicate)
            add_complement(&frame, child);
        else if (child->dep == PSK_DEP_CCOMP)
            frame.has_clause = TRUE;
        else if (child->dep == PSK_DEP_OBJ)
            frame.object = child;
    }
    if (!frame.object)
        frame.object = g_steal_pointer(&frame.dative);
    /* "..., Norvik said on Friday" */
    if (predicate->dep == PSK_DEP_PARATAXIS && predicate->classes & PSK_WORD_SPEECH_VERB &&
        !frame.object)
        frame.has_clause = TRUE;
    return frame;
}

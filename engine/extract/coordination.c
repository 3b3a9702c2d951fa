#include "extract/coordination.h"

#include "extract/valency.h"
#include "extract/verb.h"

/* The "gas" of "oil and gas firms" has a like word before "and", so both may modify "firms". */
static gboolean may_share_head(const PskNominal *first, const PskNominal *second)
{
    const PskNode *word = first->last;
    const PskNode *modifier = word + 2;
    if (word[1].dep != PSK_DEP_CC || second->first != modifier || second->last == modifier ||
        word->xpos == PSK_XPOS_NNS || first->head->child_deps & PSK_DEPS(DET))
        return FALSE;
    return second->head->upos == PSK_UPOS_NOUN &&
           psk_node_is_name(word) == psk_node_is_name(modifier) &&
           (second->head->xpos == PSK_XPOS_NNS || psk_node_is_name(word));
}

static gboolean is_conjunct(const PskNode *child, const PskNode *noun)
{
    const guint64 own_phrase = PSK_DEPS(CASE) | PSK_DEPS(ORPHAN) | PSK_DEPS(ADVMOD);
    return child->dep == PSK_DEP_CONJ && !psk_node_is_predicate(child) &&
           !(child->child_deps & own_phrase) &&
           (child->upos == PSK_UPOS_NUM) == (noun->upos == PSK_UPOS_NUM) &&
           !psk_nominal_continues_name(child);
}

static gboolean has_conjunction(const PskNode *noun)
{
    PSK_FOR_CHILDREN (child, noun)
        if (child->dep == PSK_DEP_CONJ && child->child_deps & PSK_DEPS(CC))
            return TRUE;
    return FALSE;
}

static void join_pair(PskConjuncts *conjuncts)
{
    PskNominal *first = &conjuncts->nominals[0];
    const PskNominal *second = &conjuncts->nominals[1];
    first->last = second->last;
    first->argument.core.end = second->argument.core.end;
    first->argument.whole.end = second->argument.whole.end;
    conjuncts->n = 1;
}

void psk_conjuncts_read(const PskNode *noun, gboolean is_collective, PskConjuncts *conjuncts)
{
    PskNominal *nominals = conjuncts->nominals;
    gboolean has_first = psk_nominal_from_node(noun, &nominals[0]);
    conjuncts->n = has_first;
    conjuncts->cues[0] = 0;
    if (!(noun->child_deps & PSK_DEPS(CONJ)))
        return;
    gboolean is_loose = !has_conjunction(noun) && !psk_node_has_dep(noun, PSK_SUBJECT_DEPS);
    PSK_FOR_CHILDREN (child, noun) {
        PskNominal *next = &nominals[conjuncts->n];
        if (conjuncts->n == PSK_MOST_CONJUNCTS || !is_conjunct(child, noun) ||
            !psk_nominal_from_node(child, next))
            continue;
        /* "found in Oslo, no deaths" */
        if (next->negation && !nominals[0].negation &&
            !psk_node_has_dep(noun, PSK_DEPS(OBJ) | PSK_SUBJECT_DEPS))
            continue;
        /* A later member is attached no more surely than the first. */
        next->certainty = MIN(next->certainty, noun->certainty);
        if (conjuncts->n > 0 && may_share_head(next - 1, next))
            conjuncts->cues[conjuncts->n - 1] |= PSK_CUE_SHARED_HEAD;
        conjuncts->cues[conjuncts->n++] = PSK_CUE_CONJUNCT | (is_loose ? PSK_CUE_BARE_COMMA : 0);
    }
    if (has_first && conjuncts->n == 2 && nominals[1].first > nominals[0].last &&
        (is_collective || psk_node_find_word(noun, PSK_DEPS(CASE), "between")))
        join_pair(conjuncts);
    else if (is_collective)
        conjuncts->n = 0;
}

#include "model/features/unreal-nouns.h"

static gboolean holds(PskSpan outer, PskSpan inner)
{
    return outer.start <= inner.start && inner.end <= outer.end;
}

/* Whether the noun is a word of the verb's template, or what the verb is done to. */
static gboolean governs(const PskProposition *verb, PskSpan noun)
{
    const PskPredicate *predicate = verb->predicate;
    for (guint slot = 0; slot < predicate->n_slots; slot++)
        if (holds(noun, verb->args[slot].head))
            return predicate->n_slots == 1 || predicate->slots[slot].role != PSK_SLOT_AGENT;
    return holds(verb->span, noun);
}

static gboolean is_unreal(const PskProposition *noun, const PskProposition *const *sentence,
                          guint n, const PskOpposites *opposites)
{
    if (!(noun->flags & PSK_PROPOSITION_ASSERTED))
        return TRUE;
    for (guint i = 0; i < n; i++)
        if (sentence[i]->predicate->kind != PSK_PREDICATE_NOUN &&
            governs(sentence[i], noun->span) &&
            psk_predicate_undoes_object(opposites, sentence[i]->predicate))
            return TRUE;
    return FALSE;
}

void psk_day_drop_unreal_nouns(PskDay *day, const PskOpposites *opposites)
{
    guint n = day->propositions->len, n_kept = 0;
    g_autofree PskProposition **all = g_memdup2(day->propositions->pdata, n * sizeof(gpointer));
    for (guint first = 0, end = 0; first < n; first = end) {
        while (end < n && all[end]->sentence == all[first]->sentence)
            end++;
        for (guint i = first; i < end; i++)
            if (all[i]->predicate->kind != PSK_PREDICATE_NOUN ||
                !is_unreal(all[i], (const PskProposition *const *)all + first, end - first,
                           opposites))
                day->propositions->pdata[n_kept++] = all[i];
    }
    g_ptr_array_set_size(day->propositions, (int)n_kept);
}

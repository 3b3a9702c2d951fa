#include "event/selection.h"

gboolean psk_proposition_is_admitted(const PskProposition *proposition,
                                     const PskMethodSettings *settings, const PskMap *usage)
{
    PskPropositionFlags flags = proposition->flags;
    if (!settings->uses_stories && !psk_predicate_is_binary_verb(proposition->predicate))
        return FALSE;
    if (settings->extractor ? !(flags & settings->extractor) : flags & PSK_PROPOSITION_OVERRULED)
        return FALSE;
    gboolean rests_on_tree =
        flags & PSK_PROPOSITION_BY_TREE && settings->extractor != PSK_PROPOSITION_BY_PATTERN;
    return rests_on_tree || psk_usage_is_general(usage, proposition->predicate);
}

/* FALSE where an argument has no content word, or two are the same. */
static gboolean find_entities(PskProposition *proposition, PskEntityReader *reader, PskArena *arena)
{
    guint n_slots = proposition->predicate->n_slots;
    PskEntity *entities = psk_arena_array(arena, PskEntity, n_slots);
    for (guint slot = 0; slot < n_slots; slot++) {
        PskArgument *argument = &proposition->args[slot];
        entities[slot] = psk_entity_read(reader, proposition->sentence, argument);
        argument->entity = &entities[slot];
        if (entities[slot].name.n_terms == 0 ||
            (slot > 0 && entities[slot].literal == entities[0].literal))
            return FALSE;
    }
    for (guint slot = 0; slot < n_slots; slot++)
        psk_entity_add_variants(reader, proposition->sentence, &proposition->args[slot],
                                &entities[slot]);
    return TRUE;
}

void psk_day_select_propositions(PskDay *day, const PskMethodSettings *settings,
                                 const PskMap *usage)
{
    guint n_kept = 0;
    for (guint i = 0; i < day->propositions->len; i++) {
        PskProposition *proposition = day->propositions->pdata[i];
        if (!proposition->sentence->is_boilerplate &&
            psk_proposition_is_admitted(proposition, settings, usage))
            day->propositions->pdata[n_kept++] = proposition;
    }
    g_ptr_array_set_size(day->propositions, (int)n_kept);
}

void psk_day_find_entities(PskDay *day, PskEntityReader *entities)
{
    psk_entity_reader_start_day(entities);
    guint n_kept = 0;
    for (guint i = 0; i < day->propositions->len; i++)
        if (find_entities(day->propositions->pdata[i], entities, day->arena))
            day->propositions->pdata[n_kept++] = day->propositions->pdata[i];
    g_ptr_array_set_size(day->propositions, (int)n_kept);
}

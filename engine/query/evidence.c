#include "query/evidence.h"

#include "base/id.h"
#include "core/template.h"
#include "ingest/outlet.h"
#include "query/state.h"

/* One event supports many pairs, so an export would unpack it again and again. This many mentions
 * take some 200 MB. */
enum { MOST_CACHED_MENTIONS = 300000 };

/* Lent until the next call. */
static const PskEvent *get_event(PskQuery *query, guint64 id, GError **error)
{
    PskEvent *event = g_hash_table_lookup(query->events, &id);
    if (event)
        return event;
    if (query->n_cached_mentions > MOST_CACHED_MENTIONS) {
        g_hash_table_remove_all(query->events);
        query->n_cached_mentions = 0;
    }
    event = psk_result_load_event(query->result, id, error);
    if (event) {
        g_hash_table_replace(query->events, &event->id, event);
        query->n_cached_mentions += event->n_mentions;
    }
    return event;
}

static PskMention copy_mention(const PskMention *source, PskSlotMap map, PskArena *arena)
{
    PskMention mention = *source;
    mention.article = psk_arena_string(arena, source->article, -1);
    mention.outlet = psk_arena_string(arena, source->outlet, -1);
    mention.url = psk_arena_string(arena, source->url, -1);
    mention.text = psk_arena_string(arena, source->text, -1);
    mention.surface = psk_template_remap(psk_arena_string(arena, source->surface, -1), map, arena);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        mention.args[slot] = source->args[psk_slot_map_apply(map, slot)];
    return mention;
}

static gboolean add_example(PskQuery *query, PskPairEvidence *evidence, const PskInstance *instance,
                            guint64 outlet, GError **error)
{
    const PskEvent *event = get_event(query, instance->event, error);
    if (!event)
        return FALSE;
    if (MAX(instance->mentions[0], instance->mentions[1]) >= event->n_mentions)
        return psk_fail(error, PSK_ERROR_DAMAGED, "%s: the stored pair is damaged",
                        psk_store_get_path(query->store));
    const PskMention *mentions[2] = {&event->mentions[instance->mentions[0]],
                                     &event->mentions[instance->mentions[1]]};
    if (outlet && psk_outlet_key(mentions[0]->outlet) != outlet &&
        psk_outlet_key(mentions[1]->outlet) != outlet)
        return TRUE;
    PskEvidenceExample *example = &evidence->examples[evidence->n_examples++];
    *example = (PskEvidenceExample){event->id, event->day, psk_event_get_last_day(event),
                                    instance->map, .of_binary_verbs = event->n_args == 2};
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        example->args[slot] = psk_arena_string(
            evidence->arena, event->args[psk_slot_map_apply(instance->map, slot)], -1);
    for (guint side = 0; side < 2; side++) {
        example->mentions[side] = copy_mention(mentions[side], instance->map, evidence->arena);
        example->of_binary_verbs &=
            event->phrases[mentions[side]->phrase].predicate->kind != PSK_PREDICATE_NOUN;
    }
    return TRUE;
}

PskPairEvidence *psk_query_load_evidence(PskQuery *query, guint64 pair, const PskScope *scope,
                                         guint most, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    PskBounds bounds;
    if (!hold || !psk_query_resolve_scope(query, scope, &bounds, error))
        return NULL;
    const PskIndexedPair *entry = psk_pair_index_find_pair(query->pair_index, pair);
    if (!entry) {
        psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: the ranking has no pair %s",
                 psk_store_get_path(query->store), psk_id_format(PSK_ID_PAIR, pair).text);
        return NULL;
    }
    g_autoptr(PskPairEvidence) evidence = g_new(PskPairEvidence, 1);
    *evidence = (PskPairEvidence){.arena = psk_arena_new()};
    const PskPair *stored =
        psk_result_load_pair(query->result, entry->stored_rank, evidence->arena, error);
    if (!stored)
        return NULL;
    evidence->pair = *stored;
    evidence->pair.rank = entry->pair.rank;
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        evidence->pair.args[slot] = psk_arena_string(evidence->arena, entry->pair.args[slot], -1);
    most = most ? MIN(most, stored->n_kept_instances) : stored->n_kept_instances;
    evidence->examples = psk_arena_array(evidence->arena, PskEvidenceExample, most);
    for (guint i = 0; i < stored->n_kept_instances && evidence->n_examples < most; i++) {
        const PskInstance *instance = &stored->instances[i];
        if (psk_bounds_hold(&bounds, instance->day) &&
            !psk_map_find(query->pair_index->hidden_events, instance->event) &&
            !add_example(query, evidence, instance, bounds.outlet, error))
            return NULL;
    }
    return g_steal_pointer(&evidence);
}

void psk_pair_evidence_free(PskPairEvidence *evidence)
{
    psk_arena_free(evidence->arena);
    g_free(evidence);
}

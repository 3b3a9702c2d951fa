#include "query/whole-result.h"

#include "query/state.h"
#include "store/rules.h"

typedef struct {
    const PskPairIndex *pair_index;
    PskMap *pairs;
    PskArena *arena;
} Loader;

static gboolean load_pair(const PskPair *stored, gpointer data)
{
    const Loader *loader = data;
    PskPair **place = psk_map_find(loader->pairs, stored->id);
    const PskIndexedPair *entry =
        place ? psk_pair_index_find_pair(loader->pair_index, stored->id) : NULL;
    if (!entry)
        return TRUE;
    PskPair *pair = *place = psk_arena_copy(loader->arena, &entry->pair, sizeof *pair);
    pair->instances = psk_arena_array(loader->arena, PskInstance, stored->n_kept_instances);
    for (guint i = 0; i < stored->n_kept_instances; i++)
        if (!psk_map_find(loader->pair_index->hidden_events, stored->instances[i].event))
            pair->instances[pair->n_kept_instances++] = stored->instances[i];
    return TRUE;
}

gboolean psk_query_load_pairs(PskQuery *query, PskMap *pairs, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    return hold && psk_result_for_each_pair(query->result, load_pair,
                                            &(Loader){query->pair_index, pairs, arena}, error);
}

static PskRuleSupports keep_supports(const PskQuery *query, const PskCandidate *candidate,
                                     PskArena *arena)
{
    PskRuleSupport *items = psk_arena_array(arena, PskRuleSupport, candidate->n_supports);
    guint n = 0;
    for (guint i = 0; i < candidate->n_supports; i++) {
        PskRuleSupport support = candidate->supports[i];
        if (psk_corrections_reject(query->corrections, support.pair) ||
            psk_map_find(query->pair_index->hidden_events, support.event))
            continue;
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
            support.args[slot] = psk_arena_string(arena, support.args[slot], -1);
        items[n++] = support;
    }
    return (PskRuleSupports){items, n};
}

PskRuleSupports *psk_query_load_supports(PskQuery *query, const PskLexicon *lexicon,
                                         PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    g_autoptr(PskLexicon) scratch = psk_lexicon_new();
    g_autoptr(GArray) candidates =
        hold ? psk_result_load_candidates(query->result, FALSE, scratch, error) : NULL;
    if (!candidates)
        return NULL;
    const GArray *rules = lexicon->rules;
    PskRuleSupports *supports = psk_arena_array(arena, PskRuleSupports, rules->len);
    /* The rules are some of the candidates, in their order. */
    for (guint i = 0, next = 0; i < candidates->len && next < rules->len; i++) {
        const PskCandidate *candidate = &g_array_index(candidates, PskCandidate, i);
        if (candidate->rule.id == g_array_index(rules, PskRule, next).id)
            supports[next++] = keep_supports(query, candidate, arena);
    }
    return supports;
}

PskEvent *psk_query_load_whole_event(PskQuery *query, guint64 id, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    return hold ? psk_result_load_event(query->result, id, error) : NULL;
}

PskEvent psk_event_view_best_phrases(const PskEvent *event)
{
    PskEvent view = *event;
    if (event->n_phrases > PSK_MOST_PHRASES) {
        view.n_mentions = event->phrases[PSK_MOST_PHRASES].first_mention;
        view.n_phrases_dropped += event->n_phrases - PSK_MOST_PHRASES;
        view.n_phrases = PSK_MOST_PHRASES;
    }
    return view;
}

gboolean psk_query_for_each_member(PskQuery *query, PskMemberFunc visit, gpointer user_data,
                                   GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    return hold && psk_result_for_each_member(query->result, 0, visit, user_data, error);
}

#include "query/ranking.h"

#include "base/hash.h"
#include "base/order.h"
#include "core/template.h"
#include "ingest/outlet.h"
#include "query/state.h"

struct PskRanking {
    PskPairIndex *pair_index;
    GPtrArray *rows; /* into its PskIndexedPairs */
};

/* Finds the pairs with an instance in a scope. */
typedef struct {
    const PskPairIndex *pair_index;
    PskBounds bounds;
    PskMap *outlet_mentions; /* a hash of the event and the mention's index, for each */
    PskMap *pairs;
} ScopeSearch;

static gboolean note_mentions(const PskEventHead *head, const char *const *outlets, gpointer data)
{
    ScopeSearch *search = data;
    for (guint i = 0; outlets[i]; i++)
        if (psk_outlet_key(outlets[i]) == search->bounds.outlet)
            psk_map_add(search->outlet_mentions, psk_hash_join(head->id, i));
    return TRUE;
}

static gboolean is_by_outlet(const ScopeSearch *search, const PskInstance *instance, int side)
{
    return psk_map_find(search->outlet_mentions,
                        psk_hash_join(instance->event, instance->mentions[side])) != NULL;
}

static gboolean note_if_in_scope(const PskPair *pair, gpointer data)
{
    ScopeSearch *search = data;
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        const PskInstance *instance = &pair->instances[i];
        if (psk_bounds_hold(&search->bounds, instance->day) &&
            !psk_map_find(search->pair_index->hidden_events, instance->event) &&
            (!search->bounds.outlet || is_by_outlet(search, instance, 0) ||
             is_by_outlet(search, instance, 1))) {
            psk_map_add(search->pairs, pair->id);
            break;
        }
    }
    return TRUE;
}

static PskMap *find_pairs_in_scope(PskQuery *query, const PskScope *scope, GError **error)
{
    g_autoptr(PskMap) mentions = psk_map_new(0);
    g_autoptr(PskMap) pairs = psk_map_new(0);
    ScopeSearch search = {query->pair_index, .outlet_mentions = mentions, .pairs = pairs};
    const PskBounds *bounds = &search.bounds;
    if (!psk_query_resolve_scope(query, scope, &search.bounds, error) ||
        (bounds->outlet && !psk_result_for_each_event(query->result, bounds->from, bounds->to,
                                                      note_mentions, &search, error)) ||
        !psk_result_for_each_pair(query->result, note_if_in_scope, &search, error))
        return NULL;
    return g_steal_pointer(&pairs);
}

static PskTyped *read_typed(PskQuery *query, const char *text, GError **error)
{
    if (!query->inflector)
        query->inflector = psk_inflector_new(error);
    return query->inflector ? psk_typed_new(query->inflector, text) : NULL;
}

gboolean psk_query_focus(PskQuery *query, const char *text, GError **error)
{
    g_clear_pointer(&query->pair_index, psk_pair_index_unref);
    g_clear_pointer(&query->focus, psk_typed_free);
    query->focus = text ? read_typed(query, text, error) : NULL;
    return query->focus || !text;
}

/* For each of the pair index's phrases, the required words of a search that it lacks. */
static GArray *find_missing_words(PskQuery *query, const char *search, GError **error)
{
    g_autoptr(PskTyped) typed = read_typed(query, search, error);
    if (!typed)
        return NULL;
    const GPtrArray *phrases = query->pair_index->phrases;
    PskTypedWords required = psk_typed_get_required(typed);
    GArray *missing = g_array_sized_new(FALSE, FALSE, sizeof(PskTypedWords), phrases->len);
    for (guint i = 0; i < phrases->len; i++) {
        PskTypedWords words = required & ~psk_typed_find(typed, phrases->pdata[i]);
        g_array_append_val(missing, words);
    }
    return missing;
}

static gboolean select_rows(PskQuery *query, const PskPairFilter *filter, GPtrArray *rows,
                            GError **error)
{
    g_autoptr(PskMap) in_scope = NULL;
    const PskScope *scope = &filter->scope;
    if (scope->from || scope->to || scope->outlet || scope->has_from || scope->has_to) {
        in_scope = find_pairs_in_scope(query, &filter->scope, error);
        if (!in_scope)
            return FALSE;
    }
    g_autoptr(GArray) missing = NULL;
    if (filter->search && *filter->search) {
        missing = find_missing_words(query, filter->search, error);
        if (!missing)
            return FALSE;
    }
    int phrase =
        filter->phrase ? psk_pair_index_find_phrase(query->pair_index, filter->phrase) : -1;
    for (guint i = 0; i < query->pair_index->pairs->len; i++) {
        PskIndexedPair *entry = &g_array_index(query->pair_index->pairs, PskIndexedPair, i);
        /* No minimum is above NAN, so an uncalibrated pair passes. */
        if (entry->pair.confidence < filter->min_confidence ||
            (filter->diverse_only && !entry->pair.diverse) ||
            (filter->phrase && (int)entry->phrases[0] != phrase &&
             (int)entry->phrases[1] != phrase) ||
            (missing && g_array_index(missing, PskTypedWords, entry->phrases[0]) &
                            g_array_index(missing, PskTypedWords, entry->phrases[1])) ||
            (in_scope && !psk_map_find(in_scope, entry->pair.id)))
            continue;
        g_ptr_array_add(rows, &entry->pair);
    }
    return TRUE;
}

static double get_number(const PskPair *row, PskPairSort sort)
{
    switch (sort) {
    case PSK_SORT_SCORE:
        return row->score;
    case PSK_SORT_EVENTS:
        return row->n_events;
    case PSK_SORT_OUTLETS:
        return row->n_outlets;
    default:
        return -(double)row->rank;
    }
}

/* "{a0} buy {a1}" sorts as "buy {a1}", and "{a0}'s takeover of {a1}" as "takeover of {a1}". */
static const char *skip_first_slot(const char *template)
{
    const char *space = template[0] == '{' ? strchr(template, ' ') : NULL;
    return space ? space + 1 : template;
}

/* GLib's sort is stable, so ties stay in the order of their ranks. */
static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const PskPairFilter *filter = data;
    const PskPair *first = *(PskPair *const *)(filter->reversed ? b : a);
    const PskPair *second = *(PskPair *const *)(filter->reversed ? a : b);
    if (filter->sort == PSK_SORT_TEMPLATE1 || filter->sort == PSK_SORT_TEMPLATE2) {
        int side = filter->sort == PSK_SORT_TEMPLATE2;
        return strcmp(skip_first_slot(first->templates[side]),
                      skip_first_slot(second->templates[side]));
    }
    double of_first = get_number(first, filter->sort), of_second = get_number(second, filter->sort);
    return PSK_COMPARE(of_second, of_first);
}

PskRanking *psk_query_rank(PskQuery *query, const PskPairFilter *filter, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    if (!hold)
        return NULL;
    PskPairFilter wanted = filter ? *filter : (PskPairFilter){0};
    g_autoptr(PskRanking) ranking = g_new(PskRanking, 1);
    *ranking = (PskRanking){psk_pair_index_ref(query->pair_index), g_ptr_array_new()};
    if (!select_rows(query, &wanted, ranking->rows, error))
        return NULL;
    if (wanted.sort != PSK_SORT_RANK || wanted.reversed)
        g_ptr_array_sort_with_data(ranking->rows, compare_rows, &wanted);
    return g_steal_pointer(&ranking);
}

void psk_ranking_free(PskRanking *ranking)
{
    g_ptr_array_unref(ranking->rows);
    psk_pair_index_unref(ranking->pair_index);
    g_free(ranking);
}

guint psk_ranking_get_length(const PskRanking *ranking)
{
    return ranking->rows->len;
}

guint psk_ranking_count_diverse(const PskRanking *ranking)
{
    guint n_diverse = 0;
    for (guint i = 0; i < ranking->rows->len; i++)
        n_diverse += psk_ranking_get_row(ranking, i)->diverse;
    return n_diverse;
}

const PskPair *psk_ranking_get_row(const PskRanking *ranking, guint position)
{
    return ranking->rows->pdata[position];
}

guint64 psk_templates_identify(const char *first, const char *second)
{
    g_autofree char *first_copy = g_strdup(first);
    g_autofree char *second_copy = g_strdup(second);
    char *templates[2] = {first_copy, second_copy};
    psk_templates_normalize(templates);
    return psk_templates_get_id(templates[0], templates[1]);
}

char *psk_pair_dup_paraphrase(const PskPair *pair, const char *phrase)
{
    g_autofree char *forward = psk_template_dup_forward(phrase);
    if (g_str_equal(forward, pair->templates[0]))
        return g_strdup(pair->templates[1]);
    char *paraphrase = g_strdup(pair->templates[0]);
    if (psk_template_is_reversed(pair->templates[1]))
        psk_template_swap_slots(paraphrase);
    return paraphrase;
}

GPtrArray *psk_query_find_phrases(PskQuery *query, const char *text, PskArena *arena,
                                  GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    g_autoptr(PskTyped) typed = hold ? read_typed(query, text, error) : NULL;
    if (!typed)
        return NULL;
    GPtrArray *closest = g_ptr_array_new();
    int exact = psk_pair_index_find_phrase(query->pair_index, text);
    guint least = PSK_TYPED_NO_MATCH - 1;
    for (guint i = 0; i < query->pair_index->phrases->len; i++) {
        const char *template = query->pair_index->phrases->pdata[i];
        guint distance = psk_typed_measure(typed, template);
        if (distance > least || (exact >= 0 && (int)i != exact))
            continue;
        if (distance < least)
            g_ptr_array_set_size(closest, 0);
        least = distance;
        g_ptr_array_add(closest, psk_arena_string(arena, template, -1));
    }
    return closest;
}

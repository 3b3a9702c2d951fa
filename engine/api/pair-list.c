#include "api/pair-list.h"

#include "base/order.h"
#include "query/ranking.h"

struct PskPairList {
    PskArena *arena;
    GArray *entries; /* of PskPair */
};

/* A NULL `phrase` is every pair. */
static gboolean add_pairs(PskPairList *list, PskQuery *query, const char *phrase, GError **error)
{
    g_autoptr(PskRanking) ranking =
        psk_query_rank(query, &(PskPairFilter){.phrase = phrase}, error);
    for (guint i = 0; ranking && i < psk_ranking_get_length(ranking); i++) {
        PskPair pair = *psk_ranking_get_row(ranking, i);
        g_autofree char *other = phrase ? psk_pair_dup_paraphrase(&pair, phrase) : NULL;
        pair.templates[0] = phrase ? phrase : psk_arena_string(list->arena, pair.templates[0], -1);
        pair.templates[1] = psk_arena_string(list->arena, other ? other : pair.templates[1], -1);
        g_array_append_val(list->entries, pair);
    }
    return ranking != NULL;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskPair *)a)->rank, ((const PskPair *)b)->rank);
}

PskPairList *psk_pair_list_new(PskQuery *query, const char *phrase, GError **error)
{
    g_autoptr(PskPairList) list = g_new0(PskPairList, 1);
    *list = (PskPairList){psk_arena_new(), g_array_new(FALSE, FALSE, sizeof(PskPair))};
    if (!phrase)
        return add_pairs(list, query, NULL, error) ? g_steal_pointer(&list) : NULL;
    g_autoptr(GPtrArray) phrases = psk_query_find_phrases(query, phrase, list->arena, error);
    if (!phrases)
        return NULL;
    for (guint i = 0; i < phrases->len; i++)
        if (!add_pairs(list, query, phrases->pdata[i], error))
            return NULL;
    g_array_sort(list->entries, compare_entries);
    return g_steal_pointer(&list);
}

PskPairList *psk_pair_list_new_from_matches(const PskComparison *comparison)
{
    PskPairList *list = g_new(PskPairList, 1);
    *list = (PskPairList){psk_arena_new(), g_array_new(FALSE, FALSE, sizeof(PskPair))};
    for (guint i = 0; i < comparison->n_matches; i++) {
        const PskPredicateMatch *match = &comparison->matches[i];
        PskPair pair = {.confidence = match->confidence};
        for (guint side = 0; side < 2; side++)
            pair.templates[side] = psk_arena_string(list->arena, match->templates[side], -1);
        g_array_append_val(list->entries, pair);
    }
    return list;
}

void psk_pair_list_free(PskPairList *list)
{
    if (!list)
        return;
    g_array_unref(list->entries);
    psk_arena_free(list->arena);
    g_free(list);
}

guint psk_pair_list_get_length(const PskPairList *list)
{
    return list->entries->len;
}

const char *psk_pair_list_get_template(const PskPairList *list, guint pair, guint side)
{
    g_return_val_if_fail(pair < list->entries->len && side < 2, NULL);
    return g_array_index(list->entries, PskPair, pair).templates[side];
}

double psk_pair_list_get_confidence(const PskPairList *list, guint pair)
{
    g_return_val_if_fail(pair < list->entries->len, NAN);
    return g_array_index(list->entries, PskPair, pair).confidence;
}

guint psk_pair_list_get_n_events(const PskPairList *list, guint pair)
{
    g_return_val_if_fail(pair < list->entries->len, 0);
    return g_array_index(list->entries, PskPair, pair).n_events;
}

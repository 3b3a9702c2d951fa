#include "query/query.h"

#include "query/state.h"
#include "store/corrections.h"
#include "store/open.h"
#include "store/removal.h"

PskQuery *psk_query_new(const PskProject *project, PskMethod method, GError **error)
{
    g_autoptr(PskQuery) query = g_new0(PskQuery, 1);
    query->method = method;
    query->revision = -1;
    query->events =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)psk_event_free);
    query->vocabulary = psk_vocabulary_new(error);
    if (query->vocabulary)
        query->store = psk_store_open(psk_project_get_path(project), PSK_STORE_READ, error);
    gboolean has_changed;
    if (!query->store || !psk_query_poll(query, &has_changed, error))
        return NULL;
    return g_steal_pointer(&query);
}

void psk_query_free(PskQuery *query)
{
    psk_query_clear_caches(query);
    g_hash_table_unref(query->events);
    g_clear_pointer(&query->focus, psk_typed_free);
    g_clear_pointer(&query->inflector, psk_inflector_free);
    g_clear_pointer(&query->vocabulary, psk_vocabulary_free);
    g_clear_pointer(&query->store, psk_store_free);
    g_free(query);
}

gboolean psk_query_poll(PskQuery *query, gboolean *has_changed, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    *has_changed = query->has_changed;
    query->has_changed = FALSE;
    return hold != NULL;
}

const PskSummary *psk_query_summarize(PskQuery *query, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return NULL;
    const PskResult *result = query->result;
    PskSummary summary = {
        .method = result->method,
        .provenance = result->provenance,
        .is_calibrated = result->is_calibrated,
        .is_out_of_date = result->provenance.articles_stamp != query->articles_stamp,
        .n_pairs = result->n_pairs,
    };
    if (!psk_store_count_removals(query->store, &summary.n_removals, error))
        return NULL;
    summary.provenance.weights = psk_arena_string(arena, result->provenance.weights, -1);
    return psk_arena_copy(arena, &summary, sizeof summary);
}

GArray *psk_query_list_methods(PskQuery *query, GError **error)
{
    return psk_store_list_methods(query->store, error);
}

gboolean psk_query_use_only_result(PskQuery *query, PskMethod *method, GError **error)
{
    g_autoptr(GArray) methods = psk_store_list_methods(query->store, error);
    if (methods && methods->len == 1 &&
        !g_str_equal(g_array_index(methods, PskMethod, 0).name,
                     psk_method_get_name(query->method))) {
        query->method = g_array_index(methods, PskMethod, 0);
        query->revision = -1;
    }
    *method = query->method;
    return methods != NULL;
}

GArray *psk_query_list_corrections(PskQuery *query, PskArena *arena, GError **error)
{
    return psk_store_list_corrections(query->store, arena, error);
}

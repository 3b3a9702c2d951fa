#include "query/state.h"

#include "store/articles.h"
#include "store/corrections.h"
#include "store/open.h"
#include "store/removal.h"
#include "store/settings.h"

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

static void forget(PskQuery *query)
{
    g_clear_pointer(&query->catalog, psk_catalog_unref);
    g_clear_pointer(&query->entities, g_array_unref);
    g_clear_pointer(&query->rulings, psk_rulings_free);
    g_clear_pointer(&query->result, psk_result_free);
    g_clear_error(&query->no_result);
    g_hash_table_remove_all(query->events);
    query->n_cached_mentions = 0;
}

void psk_query_free(PskQuery *query)
{
    forget(query);
    g_hash_table_unref(query->events);
    g_clear_pointer(&query->inflector, psk_inflector_free);
    g_clear_pointer(&query->vocabulary, psk_vocabulary_free);
    g_clear_pointer(&query->store, psk_store_free);
    g_free(query);
}

static gint64 get_generation(const PskResult *result)
{
    return result ? result->generation : 0;
}

/* Most commits, such as a running mine's batches, change nothing that a query remembers. */
static gboolean reload(PskQuery *query, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_article_days(query->store, error);
    g_autoptr(PskRulings) rulings =
        days ? psk_rulings_load(query->store, query->vocabulary, error) : NULL;
    if (!rulings)
        return FALSE;
    query->has_changed |= query->articles_stamp != psk_article_days_get_stamp(days);
    query->articles_stamp = psk_article_days_get_stamp(days);

    g_autoptr(GError) no_result = NULL;
    g_autoptr(PskResult) result = psk_store_open_result(query->store, query->method, &no_result);
    if (!query->rulings || !psk_rulings_equal(rulings, query->rulings) ||
        get_generation(result) != get_generation(query->result)) {
        forget(query);
        query->rulings = g_steal_pointer(&rulings);
        query->result = g_steal_pointer(&result);
        query->no_result = g_steal_pointer(&no_result);
        query->has_changed = TRUE;
    }
    return TRUE;
}

static gboolean catch_up(PskQuery *query, GError **error)
{
    gint64 revision = 0;
    if (!psk_store_get_revision(query->store, &revision, error) ||
        (revision != query->revision && !reload(query, error)))
        return FALSE;
    query->revision = revision;
    return TRUE;
}

gboolean psk_query_hold(PskQuery *query, GError **error)
{
    if (!psk_store_begin_read(query->store, error))
        return FALSE;
    if (query->n_holds++ > 0 || catch_up(query, error))
        return TRUE;
    psk_query_release(query);
    return FALSE;
}

void psk_query_release(PskQuery *query)
{
    query->n_holds--;
    psk_store_end_read(query->store);
}

PskHold *psk_hold_new(PskQuery *query, GError **error)
{
    return psk_query_hold(query, error) ? query : NULL;
}

PskHold *psk_hold_new_with_result(PskQuery *query, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    if (hold && !query->result) {
        g_propagate_error(error, g_error_copy(query->no_result));
        return NULL;
    }
    return g_steal_pointer(&hold);
}

PskHold *psk_hold_new_with_catalog(PskQuery *query, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (hold && !query->catalog)
        query->catalog = psk_catalog_load(query->result, query->rulings, error);
    return query->catalog ? g_steal_pointer(&hold) : NULL;
}

gboolean psk_query_poll(PskQuery *query, gboolean *has_changed, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    *has_changed = query->has_changed;
    query->has_changed = FALSE;
    return hold != NULL;
}

gboolean psk_query_resolve_scope(PskQuery *query, const PskScope *scope, PskBounds *bounds,
                                 GError **error)
{
    bounds->from = scope && (scope->from || scope->has_from) ? scope->from : G_MININT32 / 2;
    bounds->to = scope && (scope->to || scope->has_to) ? scope->to : G_MAXINT32 / 2;
    bounds->outlet = 0;
    return !scope || !scope->outlet || !*scope->outlet ||
           psk_store_find_outlet(query->store, scope->outlet, &bounds->outlet, error);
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

GArray *psk_query_list_corrections(PskQuery *query, PskArena *arena, GError **error)
{
    return psk_store_list_corrections(query->store, arena, error);
}

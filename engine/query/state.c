#include "query/state.h"

#include "store/articles.h"
#include "store/settings.h"

void psk_query_clear_caches(PskQuery *query)
{
    g_clear_pointer(&query->pair_index, psk_pair_index_unref);
    g_clear_pointer(&query->entities, g_array_unref);
    g_clear_pointer(&query->corrections, psk_corrections_free);
    g_clear_pointer(&query->result, psk_result_free);
    g_clear_error(&query->no_result);
    g_hash_table_remove_all(query->events);
    query->n_cached_mentions = 0;
}

static gint64 get_generation(const PskResult *result)
{
    return result ? result->generation : 0;
}

/* Most commits, such as a running mine's batches, change nothing that a query remembers. */
static gboolean reload(PskQuery *query, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_article_days(query->store, error);
    g_autoptr(PskCorrections) corrections =
        days ? psk_corrections_load(query->store, query->vocabulary, error) : NULL;
    if (!corrections)
        return FALSE;
    query->has_changed |= query->articles_stamp != psk_article_days_get_stamp(days);
    query->articles_stamp = psk_article_days_get_stamp(days);

    g_autoptr(GError) no_result = NULL;
    g_autoptr(PskResult) result = psk_store_open_result(query->store, query->method, &no_result);
    if (!query->corrections || !psk_corrections_equal(corrections, query->corrections) ||
        get_generation(result) != get_generation(query->result)) {
        psk_query_clear_caches(query);
        query->corrections = g_steal_pointer(&corrections);
        query->result = g_steal_pointer(&result);
        query->no_result = g_steal_pointer(&no_result);
        query->has_changed = TRUE;
    }
    return TRUE;
}

static gboolean reload_if_changed(PskQuery *query, GError **error)
{
    gint64 revision = 0;
    if (!psk_store_get_revision(query->store, &revision, error) ||
        (revision != query->revision && !reload(query, error)))
        return FALSE;
    query->revision = revision;
    return TRUE;
}

PskHold *psk_hold_new(PskQuery *query, GError **error)
{
    if (!psk_store_begin_read(query->store, error))
        return NULL;
    g_autoptr(PskHold) hold = query;
    return query->n_holds++ > 0 || reload_if_changed(query, error) ? g_steal_pointer(&hold) : NULL;
}

void psk_hold_free(PskHold *hold)
{
    hold->n_holds--;
    psk_store_end_read(hold->store);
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

PskHold *psk_hold_new_with_pairs(PskQuery *query, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (hold && !query->pair_index)
        query->pair_index =
            psk_pair_index_load(query->result, query->corrections, query->focus, error);
    return query->pair_index ? g_steal_pointer(&hold) : NULL;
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

GArray *psk_query_dup_terms(const PskQuery *query, const char *first, const char *second)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    psk_terms_collect_name(query->vocabulary, first, terms);
    if (second && *second)
        psk_terms_collect_name(query->vocabulary, second, terms);
    psk_terms_make_set(terms);
    return terms;
}

GPtrArray *psk_query_dup_term_sets(const PskQuery *query, const char *first, const char *second)
{
    return psk_aliases_dup_term_sets(psk_corrections_get_aliases(query->corrections), first,
                                     second);
}

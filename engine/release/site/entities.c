/* A page for each entity with its bursts and events. The leading ones have their series. */
#include "base/order.h"
#include "release/site/figures.h"
#include "release/site/sections.h"

static int compare_entities(gconstpointer first, gconstpointer second)
{
    const PskEntityEntry *a = *(PskEntityEntry *const *)first;
    const PskEntityEntry *b = *(PskEntityEntry *const *)second;
    int order = PSK_COMPARE(b->n_articles, a->n_articles);
    return order ? order : strcmp(a->key, b->key);
}

gboolean psk_site_add_entities(PskSite *site, GError **error)
{
    g_autoptr(GPtrArray) entities = psk_site_sort_entries(site->entities, compare_entities);
    g_autoptr(GString) calls = g_string_new(NULL);
    for (guint i = 0; i < entities->len; i++) {
        const PskEntityEntry *entity = entities->pdata[i];
        psk_calls_printf(g_string_truncate(calls, 0), "{entity|%s|", entity->name);
        psk_calls_append_activity(calls, &entity->activity);
        if (i < site->n_leading[PSK_ENTRY_ENTITY] &&
            !psk_calls_append_series(g_string_append_c(calls, '|'), site, entity->name, NULL, NULL,
                                     error))
            return FALSE;
        psk_pages_add_entry(site->pages, PSK_ENTRY_ENTITY, entity->key,
                            g_string_append_c(calls, '}'), i < site->n_leading[PSK_ENTRY_ENTITY]);
        psk_calls_printf(g_string_truncate(calls, 0), "{N|%s|%s|%u|%u}", entity->key, entity->name,
                         entity->activity.events.n_rows, entity->activity.bursts.n_rows);
        psk_search_index_add(site->search, entity->name, entity->n_articles, calls);
    }
    return TRUE;
}

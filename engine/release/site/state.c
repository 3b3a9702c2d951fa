#include "release/site/state.h"

GString *psk_site_add_row(PskSite *site, PskSiteRows *rows, guint most)
{
    if (!rows->calls)
        g_ptr_array_add(site->strings, rows->calls = g_string_new(NULL));
    return rows->n_rows++ < most ? rows->calls : NULL;
}

void psk_calls_append_rows(GString *calls, const PskSiteRows *rows, guint most)
{
    if (rows->calls)
        psk_calls_printf(calls, "%p", rows->calls);
    psk_calls_printf(calls, "|%u|", rows->n_rows);
    if (rows->n_rows > most)
        psk_calls_printf(calls, "%u", rows->n_rows - most);
}

GPtrArray *psk_site_sort_entries(GHashTable *entries, GCompareFunc compare)
{
    GPtrArray *sorted = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, entries);
    for (gpointer value; g_hash_table_iter_next(&iterator, NULL, &value);)
        g_ptr_array_add(sorted, value);
    g_ptr_array_sort(sorted, compare);
    return sorted;
}

gboolean psk_take_unused_words(PskMap *taken, guint32 group, const char *const texts[2])
{
    g_autofree char *text = g_strjoin(" ", texts[0], texts[1], NULL);
    g_autofree char *words = psk_dup_search_words(text);
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    for (char **word = each; *word; word++)
        if (strlen(*word) > 2 && psk_map_find(taken, (guint64)group << 32 | g_str_hash(*word)))
            return FALSE;
    for (char **word = each; *word; word++)
        psk_map_add(taken, (guint64)group << 32 | g_str_hash(*word));
    return TRUE;
}

guint psk_site_get_percent(const PskPair *pair)
{
    return isnan(pair->confidence) ? 0 : (guint)floor(100 * pair->confidence);
}

void psk_calls_append_measure(GString *calls, const PskPair *pair)
{
    if (isnan(pair->confidence))
        psk_calls_printf(calls, "{score|%.2f}", pair->score);
    else
        psk_calls_printf(calls, "{sure|%u}", psk_site_get_percent(pair));
}

void psk_calls_append_activity(GString *calls, const PskActivity *activity)
{
    psk_calls_append_rows(g_string_append(calls, "{activity|"), &activity->bursts,
                          PSK_MOST_ACTIVITY_ROWS);
    psk_calls_append_rows(g_string_append_c(calls, '|'), &activity->events, PSK_MOST_ACTIVITY_ROWS);
    g_string_append_c(calls, '}');
}

PskEntityEntry *psk_site_get_entity(PskSite *site, const char *name)
{
    g_autofree char *key = psk_dup_entity_key(name);
    PskEntityEntry *entity = g_hash_table_lookup(site->entities, key);
    if (!entity) {
        entity = psk_arena_array(site->release->arena, PskEntityEntry, 1);
        *entity = (PskEntityEntry){psk_arena_string(site->release->arena, key, -1), name};
        g_hash_table_insert(site->entities, entity->key, entity);
    }
    return entity;
}

void psk_calls_append_entity(GString *calls, const PskEntityEntry *entity, const char *name)
{
    psk_calls_printf(calls, "{n|%s|%s}", entity->key, name);
}

PskSite psk_site_make(const PskRelease *release, const PskTask *task)
{
    PskSite site = {
        .release = release,
        .task = task,
        .strings = g_ptr_array_new_with_free_func(psk_calls_free),
        .pages = psk_pages_new(),
        .search = psk_search_index_new(),
        .phrases = g_hash_table_new(g_str_hash, g_str_equal),
        .entities = g_hash_table_new(g_str_hash, g_str_equal),
        .events = psk_map_new(sizeof(PskEventEntry)),
        .home_words = psk_map_new(0),
        .days = psk_map_new(sizeof(PskDayEntry)),
    };
    for (guint i = 0; i < release->events->len; i++) {
        const PskEventHead *head = &g_array_index(release->events, PskEventHead, i);
        *(PskEventEntry *)psk_map_get(site.events, head->id) =
            (PskEventEntry){head, .quotes = g_array_new(FALSE, FALSE, sizeof(PskQuoteKey))};
    }
    return site;
}

void psk_site_clear(PskSite *site)
{
    gsize cursor = 0;
    guint64 key;
    for (PskEventEntry *event; (event = psk_map_next(site->events, &cursor, &key));)
        g_array_unref(event->quotes);
    g_ptr_array_unref(site->strings);
    psk_map_free(site->home_words);
    psk_map_free(site->days);
    psk_map_free(site->events);
    g_hash_table_unref(site->entities);
    g_hash_table_unref(site->phrases);
    psk_search_index_free(site->search);
    psk_pages_free(site->pages);
}

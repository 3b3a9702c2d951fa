#include "release/site/site.h"

#include "base/data.h"
#include "release/site/graph.h"
#include "release/site/paged-list.h"
#include "release/site/search.h"
#include "release/site/sections.h"
#include "release/site/series.h"
#include "release/site/shards.h"

enum { MOST_SETTING = 10000000 };

static void write_table(PskWriter *writer, GString *calls, gconstpointer entry)
{
    g_string_append(calls, ((const PskSiteTable *)entry)->text);
}

const PskEntryClass *psk_entry_kind_get_class(PskEntryKind kind)
{
    static const PskEntryClass classes[PSK_N_ENTRY_KINDS] = {
        [PSK_ENTRY_EVENT] = {'e', "events", psk_write_event, 16},
        [PSK_ENTRY_WORD] = {'w', "words", psk_write_word, 50},
        [PSK_ENTRY_RULE] = {'r', "rules", psk_write_rule, 40},
        [PSK_ENTRY_CLUSTER] = {'c', "clusters", psk_write_cluster, 100},
        [PSK_ENTRY_PHRASE] = {'t', "phrases", psk_write_phrase, 200},
        [PSK_ENTRY_PAIR] = {'p', "pairs", psk_write_pair, 200},
        [PSK_ENTRY_STORY] = {'s', "stories", psk_write_story, 50},
        [PSK_ENTRY_ENTITY] = {'n', "entities", psk_write_entity, 120},
        [PSK_ENTRY_DAY] = {'d', NULL, psk_write_day, 1},
        [PSK_ENTRY_LIST] = {'l', NULL, psk_write_list_part, 1},
        [PSK_ENTRY_SEARCH] = {'q', NULL, psk_write_search_record, 25},
        [PSK_ENTRY_TABLE] = {'x', NULL, write_table, 20},
    };
    return &classes[kind];
}

static gboolean read_count(GKeyFile *file, const char *group, PskEntryKind kind, guint least,
                           guint *count, GError **error)
{
    g_autofree char *text =
        g_key_file_get_value(file, group, psk_entry_kind_get_class(kind)->folder, error);
    guint64 value = 0;
    gboolean ok = text && g_ascii_string_to_unsigned(g_strstrip(text), 10, least, MOST_SETTING,
                                                     &value, error);
    *count = (guint)value;
    return ok;
}

static gboolean load_settings(PskSite *site, GError **error)
{
    g_autofree char *path = psk_data_dup_path("site/site.ini");
    g_autoptr(GKeyFile) file = g_key_file_new();
    gboolean ok = g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, error);
    for (guint kind = 0; ok && kind < PSK_N_LINKED_KINDS; kind++)
        ok = read_count(file, "leading", kind, 0, &site->n_leading[kind], error) &&
             (!psk_entry_kind_is_ranked(kind) ||
              read_count(file, "pages", kind, 1, &site->most_pages[kind], error));
    if (!ok)
        g_prefix_error(error, "%s: ", path);
    return ok;
}

static gboolean gather(PskSite *site, GError **error)
{
    psk_site_gather_pairs(site);
    psk_site_gather_rules(site);
    psk_site_gather_clusters(site);
    psk_site_gather_words(site);
    if (!psk_site_gather_days(site, error))
        return FALSE;
    psk_site_gather_stories(site);
    psk_site_gather_events(site);
    return psk_site_gather_bursts(site, error) && psk_site_load_weights(site, error) &&
           psk_task_report(site->task, "Counting the series", 0, 0, error) &&
           psk_site_count_series(site, error);
}

PskSite *psk_site_new(PskRelease *release, const PskTask *task, GError **error)
{
    g_autoptr(PskSite) site = g_new(PskSite, 1);
    *site = (PskSite){
        .release = release,
        .task = task,
        .arena = psk_arena_new(),
        .worker_arenas = g_ptr_array_new_with_free_func((GDestroyNotify)psk_arena_free),
        .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .by_key = g_hash_table_new(g_str_hash, g_str_equal),
        .rules = psk_map_new(sizeof(gpointer)),
        .days = psk_map_new(sizeof(gpointer)),
        .stamp = g_checksum_new(G_CHECKSUM_SHA256),
    };
    for (guint i = 0; i < psk_task_get_threads(task); i++)
        g_ptr_array_add(site->worker_arenas, psk_arena_new());
    for (guint kind = 0; kind < PSK_N_ENTRY_KINDS; kind++)
        g_ptr_array_add(site->lists, site->entries[kind] = g_ptr_array_new());
    return load_settings(site, error) && gather(site, error) ? g_steal_pointer(&site) : NULL;
}

void psk_site_free(PskSite *site)
{
    g_checksum_free(site->stamp);
    g_clear_pointer(&site->weights, psk_weights_free);
    g_clear_pointer(&site->series, psk_series_table_free);
    g_clear_pointer(&site->event_table, psk_event_table_free);
    psk_map_free(site->days);
    psk_map_free(site->rules);
    g_hash_table_unref(site->by_key);
    g_ptr_array_unref(site->lists);
    g_ptr_array_unref(site->worker_arenas);
    psk_arena_free(site->arena);
    g_free(site);
}

/* The events come first, since other entries show their titles and choose among their sentences. */
gboolean psk_site_write_entries(PskSite *site, GError **error)
{
    if (!psk_task_report(site->task, "Writing the events", 0, 0, error) ||
        !psk_site_read_events(site, error) ||
        !psk_shards_write(site, PSK_ENTRY_EVENT, PSK_ENTRY_EVENT + 1, psk_site_gather_members,
                          error) ||
        !psk_task_report(site->task, "Writing the other entries", 0, 0, error))
        return FALSE;
    g_clear_pointer(&site->event_table, psk_event_table_free);
    psk_site_share_events_among_days(site);
    psk_site_gather_list_parts(site);
    return psk_site_link_aliases(site, error) && psk_site_gather_search(site, error) &&
           psk_shards_write(site, PSK_ENTRY_EVENT + 1, PSK_N_ENTRY_KINDS, NULL, error);
}

#include "release/site/site.h"

#include "base/data.h"
#include "config.h"
#include "release/site/sections.h"

enum { MOST_SETTING = 10000000 };

GString *psk_site_rows_add(PskSiteRows *rows, guint most)
{
    if (!rows->sketch)
        rows->sketch = g_string_new(NULL);
    return rows->n_rows++ < most ? rows->sketch : NULL;
}

void psk_sketch_rows(GString *sketch, const PskSiteRows *rows, guint most)
{
    if (rows->sketch)
        psk_sketch(sketch, "%p", rows->sketch);
    psk_sketch(sketch, "|%u|", rows->n_rows);
    if (rows->n_rows > most)
        psk_sketch(sketch, "%u", rows->n_rows - most);
}

GPtrArray *psk_site_sort_notes(GHashTable *notes, GCompareFunc compare)
{
    GPtrArray *sorted = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, notes);
    for (gpointer value; g_hash_table_iter_next(&iterator, NULL, &value);)
        g_ptr_array_add(sorted, value);
    g_ptr_array_sort(sorted, compare);
    return sorted;
}

gboolean psk_claim_words(PskMap *taken, guint32 group, const char *const texts[2])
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

static void free_phrase(gpointer data)
{
    PskPhraseNotes *phrase = data;
    psk_sketch_free(phrase->paraphrases.sketch);
    psk_sketch_free(phrase->clusters.sketch);
    g_free(phrase->template);
    g_free(phrase->key);
    g_free(phrase);
}

static void clear_happenings(PskHappenings *happenings)
{
    psk_sketch_free(happenings->events.sketch);
    psk_sketch_free(happenings->bursts.sketch);
}

static void free_entity(gpointer data)
{
    PskEntityNotes *entity = data;
    clear_happenings(&entity->happenings);
    g_free(entity->key);
    g_free(entity);
}

static void clear_site(PskSite *site)
{
    gsize cursor = 0;
    guint64 key;
    for (PskEventNotes *event; (event = psk_map_next(site->events, &cursor, &key));) {
        psk_sketch_free(event->pairs.sketch);
        g_array_unref(event->quotes);
    }
    cursor = 0;
    for (PskDayNotes *day; (day = psk_map_next(site->days, &cursor, &key));) {
        clear_happenings(&day->happenings);
        psk_sketch_free(day->names.sketch);
    }
    psk_sketch_free(site->showcase.sketch);
    psk_sketch_free(site->best_pairs.sketch);
    psk_sketch_free(site->leading_events.sketch);
    psk_sketch_free(site->leading_phrases.sketch);
    psk_map_free(site->home_words);
    psk_map_free(site->days);
    psk_map_free(site->events);
    g_hash_table_unref(site->entities);
    g_hash_table_unref(site->phrases);
    psk_search_index_free(site->search);
    psk_pages_free(site->pages);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskSite, clear_site)

static gboolean read_count(GKeyFile *file, const char *group, PskEntryKind kind, guint least,
                           guint *count, GError **error)
{
    g_autofree char *text =
        g_key_file_get_value(file, group, psk_entry_kind_get_folder(kind), error);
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
    gboolean ok = g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, error) &&
                  read_count(file, "pages", PSK_ENTRY_PAIR, 1, &site->most_pair_pages, error) &&
                  read_count(file, "pages", PSK_ENTRY_CLUSTER, 1, &site->most_cluster_pages, error);
    for (guint kind = 0; ok && kind < PSK_N_ENTRY_KINDS; kind++)
        ok = read_count(file, "leading", kind, 0, &site->n_leading[kind], error);
    if (!ok)
        g_prefix_error(error, "%s: ", path);
    return ok;
}

gboolean psk_site_write(const PskRelease *release, const PskTask *task, GError **error)
{
    static const PskSectionFunc sections[] = {
        psk_site_add_pairs, psk_site_add_clusters, psk_site_add_phrases, psk_site_add_events,
        psk_site_add_days,  psk_site_add_entities, psk_site_add_home,
    };
    g_auto(PskSite) site = {
        .release = release,
        .task = task,
        .pages = psk_pages_new(),
        .search = psk_search_index_new(),
        .phrases = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_phrase),
        .entities = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_entity),
        .events = psk_map_new(sizeof(PskEventNotes)),
        .home_words = psk_map_new(0),
        .days = psk_map_new(sizeof(PskDayNotes)),
    };
    if (!load_settings(&site, error))
        return FALSE;
    for (guint i = 0; i < release->events->len; i++) {
        const PskEventHead *head = &g_array_index(release->events, PskEventHead, i);
        *(PskEventNotes *)psk_map_get(site.events, head->id) =
            (PskEventNotes){head, .quotes = g_array_new(FALSE, FALSE, sizeof(PskQuoteNote))};
    }
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        if (!psk_task_report(task, "Making the site", i, G_N_ELEMENTS(sections), error) ||
            !sections[i](&site, error))
            return FALSE;

    const PskProvenance *corpus = &release->summary->provenance;
    g_autoptr(GString) footer = g_string_new(NULL);
    psk_sketch(footer, "{footer|%s|%s|%s}", psk_sketch_date(corpus->first_day).text,
               psk_sketch_date(corpus->last_day).text, PSK_VERSION);
    return psk_search_index_add_records(site.search, site.pages, error) &&
           psk_pages_write(site.pages, footer, release->folder, task, error);
}

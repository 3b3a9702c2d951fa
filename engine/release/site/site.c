#include "release/site/site.h"

#include "base/data.h"
#include "config.h"
#include "release/site/sections.h"

enum { MOST_SETTING = 10000000 };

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
    g_auto(PskSite) site = psk_site_make(release, task);
    if (!load_settings(&site, error))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        if (!psk_task_report(task, "Making the site", i, G_N_ELEMENTS(sections), error) ||
            !sections[i](&site, error))
            return FALSE;

    const PskProvenance *corpus = &release->summary->provenance;
    g_autoptr(GString) footer = g_string_new(NULL);
    psk_calls_printf(footer, "{footer|%s|%s|%s}", psk_calls_date(corpus->first_day).text,
                     psk_calls_date(corpus->last_day).text, PSK_VERSION);
    return psk_search_index_add_records(site.search, site.pages, error) &&
           psk_pages_write(site.pages, footer, release->folder, task, error);
}

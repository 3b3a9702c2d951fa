/* A page for each cluster, and their ranked list. */
#include "base/id.h"
#include "release/site/paged-list.h"
#include "release/site/phrases.h"
#include "release/site/sections.h"

enum { ROWS_PER_PAGE = 50, MEMBERS_IN_ROW = 12 };
enum { MEMBERS_IN_NAME = 3 };

static void append_row(GString *calls, const PskCluster *cluster, guint most)
{
    psk_calls_printf(calls, "{group|%s|", psk_id_format(PSK_ID_CLUSTER, cluster->id).text);
    for (guint i = 0; i < MIN(cluster->n_members, most); i++) {
        psk_calls_append_template(g_string_append(calls, "{chip|"), cluster->members[i].template,
                                  PSK_SLOTS_IN_LINE);
        g_string_append_c(calls, '}');
    }
    g_string_append_c(calls, '|');
    if (cluster->n_members > most)
        psk_calls_printf(calls, "%u", cluster->n_members - most);
    g_string_append_c(calls, '}');
}

static void add_entry(PskSite *site, const PskCluster *cluster, gboolean is_leading)
{
    g_autoptr(GString) calls = g_string_new("{cluster|");
    psk_calls_append_template(calls, cluster->members->template, PSK_SLOTS_IN_LINE);
    psk_calls_printf(calls, "|%u|", cluster->n_members);
    for (guint i = 0; i < cluster->n_members; i++) {
        const PskPhrase *member = &cluster->members[i];
        psk_calls_append_phrase(g_string_append(calls, "{member|"), site, member->template,
                                PSK_SLOTS_IN_LINE);
        psk_calls_printf(calls, "|%u|%.2f}", member->n_events, member->score);

        PskPhraseEntry *phrase = psk_site_find_phrase(site, member->template);
        GString *row =
            phrase ? psk_site_add_row(site, &phrase->clusters, PSK_MOST_PHRASE_CLUSTERS) : NULL;
        if (row)
            append_row(row, cluster, MEMBERS_IN_NAME);
    }
    psk_pages_add_entry(site->pages, PSK_ENTRY_CLUSTER,
                        psk_id_format(PSK_ID_CLUSTER, cluster->id).text,
                        g_string_append_c(calls, '}'), is_leading);
}

gboolean psk_site_add_clusters(PskSite *site, GError **error)
{
    const GArray *clusters = site->release->clusters;
    g_auto(PskPagedList) list = {site->pages,   "clusters",    "Clusters",
                                 clusters->len, ROWS_PER_PAGE, site->most_cluster_pages};
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < clusters->len; i++) {
        const PskCluster *cluster = &g_array_index(clusters, PskCluster, i);
        add_entry(site, cluster, i < site->n_leading[PSK_ENTRY_CLUSTER]);
        append_row(g_string_truncate(row, 0), cluster, MEMBERS_IN_ROW);
        g_string_truncate(text, 0);
        for (guint member = 0; member < cluster->n_members; member++)
            g_string_append_c(g_string_append(text, cluster->members[member].template), ' ');
        psk_paged_list_add(&list, row, (PskRowFacts){text->str});
    }
    return TRUE;
}

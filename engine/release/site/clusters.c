/* A cluster: a sense of the lexicon or, where the method mines none, a plain list of phrases. */
#include "base/id.h"
#include "release/site/sections.h"
#include "release/site/senses.h"

enum { MEMBERS_IN_ROW = 8 };

static void list_under(PskSite *site, PskSitePhrase *phrase, const PskSiteCluster *cluster)
{
    psk_site_add_to_list(site, &phrase->clusters, cluster);
    if (phrase->word)
        psk_site_add_to_list(site, &phrase->word->clusters, cluster);
}

/* Where the method mines a lexicon, its senses are the clusters, in the same order. */
void psk_site_gather_clusters(PskSite *site)
{
    const GArray *clusters = site->release->clusters, *senses = site->release->lexicon->senses;
    for (guint i = 0; i < clusters->len; i++) {
        const PskCluster *cluster = &g_array_index(clusters, PskCluster, i);
        PskSiteCluster *entry =
            psk_site_add_entry(site, PSK_ENTRY_CLUSTER,
                               psk_id_format(PSK_ID_CLUSTER, cluster->id).text, sizeof *entry);
        entry->cluster = cluster;
        entry->sense = i < senses->len ? &g_array_index(senses, PskSense, i) : NULL;
        for (guint m = 0; entry->sense && m < entry->sense->n_members; m++) {
            const PskSenseMember *member = &entry->sense->members[m];
            list_under(site, psk_site_get_phrase(site, member->template, member->predicate->head),
                       entry);
        }
        for (guint m = 0; !entry->sense && m < cluster->n_members; m++)
            list_under(site, psk_site_get_phrase(site, cluster->members[m].template, NULL), entry);
    }
}

void psk_write_cluster_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const PskSiteCluster *own = entry;
    psk_calls_printf(calls, "{group|%s|", own->key);
    for (guint i = 0; i < MIN(own->cluster->n_members, MEMBERS_IN_ROW); i++) {
        psk_calls_append_template(g_string_append(calls, "{chip|"),
                                  own->cluster->members[i].template, PSK_SLOTS_IN_LINE);
        g_string_append_c(calls, '}');
    }
    g_string_append_c(calls, '|');
    if (own->cluster->n_members > MEMBERS_IN_ROW)
        psk_calls_printf(calls, "%u", own->cluster->n_members - MEMBERS_IN_ROW);
    g_string_append_c(calls, '}');
}

void psk_write_cluster(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const PskSiteCluster *own = entry;
    const PskCluster *cluster = own->cluster;
    psk_calls_append_template(g_string_append(calls, "{cluster|"), cluster->members->template,
                              PSK_SLOTS_IN_LINE);
    psk_calls_printf(calls, "|%u|", cluster->n_members);
    if (own->sense)
        psk_write_sense(writer, calls, own, own->sense->members, G_MAXUINT);
    g_string_append_c(calls, '|');
    for (guint i = 0; !own->sense && i < cluster->n_members; i++) {
        const PskPhrase *member = &cluster->members[i];
        psk_calls_append_phrase(g_string_append(calls, "{scored|"),
                                psk_site_find_phrase(writer->site, member->template),
                                member->template, PSK_SLOTS_IN_LINE);
        psk_calls_printf(calls, "|%u|%.2f}", member->n_events, member->score);
    }
    g_string_append_c(calls, '}');
}

#include "release/lexicon.h"

#include "lexicon/file.h"
#include "release/schemas.h"

static gboolean write_rules(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_lexicon_schema);
    for (guint i = 0; i < release->lexicon->rules->len; i++) {
        const PskRule *rule = &g_array_index(release->lexicon->rules, PskRule, i);
        psk_table_writer_add_integer(table, rule->rank);
        psk_table_writer_add_id(table, PSK_ID_RULE, rule->id);
        psk_table_writer_add_text(table, rule->templates[0]);
        psk_table_writer_add_text(table, rule->templates[1]);
        psk_table_writer_add_text(table, psk_relation_get_name(rule->relation));
        psk_table_writer_add_number(table, rule->confidence);
        psk_table_writer_add_integer(table, rule->n_stories);
        psk_table_writer_add_integer(table, rule->n_days);
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
            psk_table_writer_add_text(
                table, psk_slot_get_type_name(rule->predicates[0], rule->types, slot));
        psk_table_writer_add_integer(table, rule->diverse);
        psk_table_writer_add_text(table, rule->args[0]);
        psk_table_writer_add_text(table, rule->args[1]);
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, resources, error);
}

/* Where the method mines a lexicon, its senses are the clusters, in the same order. */
static gboolean write_clusters(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_clusters_schema);
    const GArray *senses = release->lexicon->senses;
    for (guint i = 0; i < release->clusters->len; i++) {
        const PskCluster *cluster = &g_array_index(release->clusters, PskCluster, i);
        const PskSense *sense = i < senses->len ? &g_array_index(senses, PskSense, i) : NULL;
        for (guint m = 0; m < cluster->n_members; m++) {
            psk_table_writer_add_id(table, PSK_ID_CLUSTER, cluster->id);
            psk_table_writer_add_text(table, cluster->members[m].template);
            psk_table_writer_add_number(table, cluster->members[m].score);
            psk_table_writer_add_integer(table, cluster->members[m].n_events);
            psk_table_writer_add_text(table, cluster->members->template);
            for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
                psk_table_writer_add_text(
                    table,
                    sense ? psk_slot_get_type_name(sense->members->predicate, sense->types, slot)
                          : "");
            psk_table_writer_end_row(table);
        }
    }
    return psk_table_writer_finish(table, resources, error);
}

gboolean psk_release_write_lexicon(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(GBytes) packed = psk_lexicon_pack(release->lexicon, release->text != PSK_TEXT_NONE);
    return write_rules(release, resources, error) && write_clusters(release, resources, error) &&
           psk_folder_write(release->folder, PSK_LEXICON_FILE, g_bytes_get_data(packed, NULL),
                            (gssize)g_bytes_get_size(packed), error);
}

#include "evaluate/samples.h"

#include "base/order.h"

#define SAMPLE_COLUMNS "method|sample|band|judge"

/* The labels of one band of one sample by one judge. */
typedef struct {
    const PskLabel *best_ranked;
    GHashTable *labels; /* by key, so that a label which came twice counts once */
} Group;

static void group_free(gpointer group)
{
    g_hash_table_unref(((Group *)group)->labels);
    g_free(group);
}

static char *dup_method_name(PskMethod method)
{
    return g_strconcat(psk_method_get_name(method), method.as_published ? ", as published" : "",
                       NULL);
}

static int compare_groups(gconstpointer first, gconstpointer second)
{
    const PskLabel *one = (*(Group *const *)first)->best_ranked;
    const PskLabel *other = (*(Group *const *)second)->best_ranked;
    int order = strcmp(psk_method_get_name(one->method), psk_method_get_name(other->method));
    order = order ? order : PSK_COMPARE(one->method.as_published, other->method.as_published);
    order = order ? order : strcmp(one->sample, other->sample);
    order = order ? order : strcmp(one->judge, other->judge);
    return order ? order : PSK_COMPARE(one->rank, other->rank);
}

static GPtrArray *list_groups(const PskLabels *labels, PskLabelKind kind)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < labels->items->len; i++) {
        PskLabel *label = psk_labels_get(labels, i);
        if (label->kind != kind || !*label->band)
            continue;
        g_autofree char *method = dup_method_name(label->method);
        g_autofree char *name =
            g_strjoin("\n", method, label->sample, label->band, label->judge, NULL);
        Group *group = g_hash_table_lookup(by_name, name);
        if (!group) {
            group = g_new(Group, 1);
            *group = (Group){label, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
            g_hash_table_insert(by_name, g_steal_pointer(&name), group);
            g_ptr_array_add(groups, group);
        }
        g_hash_table_replace(group->labels, psk_label_dup_key(label), label);
        if (label->rank < group->best_ranked->rank)
            group->best_ranked = label;
    }
    g_ptr_array_sort(groups, compare_groups);
    return groups;
}

static int compare_ids(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(((const PskLabel *)first)->id, ((const PskLabel *)second)->id);
}

static void start_row(PskTable *table, const Group *group)
{
    g_autofree char *method = dup_method_name(group->best_ranked->method);
    psk_table_add_text(table, method);
    psk_table_add_text(table, group->best_ranked->sample);
    psk_table_add_text(table, group->best_ranked->band);
    psk_table_add_text(table, group->best_ranked->judge);
}

static void add_pairs(PskTable *table, const Group *group)
{
    guint n = g_hash_table_size(group->labels), n_right = 0, n_held_out = 0, most_shown = 0;
    g_autoptr(GList) labels = g_hash_table_get_values(group->labels);
    for (const GList *item = labels; item; item = item->next) {
        const PskLabel *label = item->data;
        n_right += label->gold != 0;
        n_held_out += label->held_out;
        most_shown = MAX(most_shown, label->phrases[0].n_anchors);
    }
    start_row(table, group);
    psk_table_add_count(table, most_shown);
    psk_table_add_count(table, group->best_ranked->band_size);
    psk_table_add_count(table, n);
    psk_table_add_count(table, n_held_out);
    psk_table_add_share(table, psk_share_of(n_right, n));
}

static void add_clusters(PskTable *table, const Group *group)
{
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(PskClusterTally));
    g_autoptr(GList) labels = g_list_sort(g_hash_table_get_values(group->labels), compare_ids);
    for (const GList *item = labels; item; item = item->next) {
        PskClusterTally tally = psk_cluster_tally(item->data, psk_label_get_phrases(item->data));
        g_array_append_val(tallies, tally);
    }
    start_row(table, group);
    psk_table_add_count(table, tallies->len);
    psk_table_add_share(table, psk_score_clusters(tallies, PSK_VIEW_ALL).precision);
    psk_table_add_count(table, group->best_ranked->band_size);
    psk_table_add_share(table, psk_score_clusters(tallies, PSK_VIEW_DIVERSE).precision);
    psk_table_add_count(table, group->best_ranked->band_heads);
}

void psk_evaluate_samples(PskReport *report, const PskLabels *labels)
{
    g_autoptr(GPtrArray) pairs = list_groups(labels, PSK_LABEL_PAIR);
    if (pairs->len > 0) {
        PskTable *table = psk_report_add_table(
            report, "samples", SAMPLE_COLUMNS "|instances shown|in band|judged|held out|precision",
            "Judged samples of pairs, from the rankings as they stood when drawn");
        for (guint i = 0; i < pairs->len; i++)
            add_pairs(table, pairs->pdata[i]);
    }
    g_autoptr(GPtrArray) clusters = list_groups(labels, PSK_LABEL_CLUSTER);
    if (clusters->len > 0) {
        PskTable *table = psk_report_add_table(
            report, "clusters",
            SAMPLE_COLUMNS "|judged|precision|phrases|diverse precision|diverse phrases",
            "Judged samples of clusters, and the phrases of all clusters in the band");
        for (guint i = 0; i < clusters->len; i++)
            add_clusters(table, clusters->pdata[i]);
    }
}

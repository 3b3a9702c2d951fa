#include "rank/clusters.h"

#include "base/map.h"
#include "base/order.h"
#include "core/template.h"

typedef struct {
    PskCluster cluster;
    double merit;
} Entry;

struct PskClusterTable {
    PskArena *arena;
    GPtrArray *entries;
    PskMap *by_id;
};

PskClusterTable *psk_cluster_table_new(void)
{
    PskClusterTable *table = g_new0(PskClusterTable, 1);
    *table = (PskClusterTable){psk_arena_new(), g_ptr_array_new(), psk_map_new(sizeof(Entry *))};
    return table;
}

void psk_cluster_table_free(PskClusterTable *table)
{
    psk_arena_free(table->arena);
    g_ptr_array_unref(table->entries);
    psk_map_free(table->by_id);
    g_free(table);
}

static guint64 hash_template(const char *template, gboolean swapped)
{
    g_autofree char *copy = g_strdup(template);
    if (swapped)
        psk_template_swap_slots(copy);
    return psk_hash_string(copy);
}

/* The same for any order of the members and of the slots. */
static guint64 make_id(const PskClusterMember *members, guint n_members, gboolean *swapped)
{
    guint64 sums[2] = {0};
    for (guint i = 0; i < n_members; i++)
        for (int swap = 0; swap < 2; swap++)
            sums[swap] += hash_template(members[i].template, swap);
    *swapped = sums[1] < sums[0];
    return sums[*swapped];
}

static Entry *add_entry(PskClusterTable *table, guint64 id, const PskClusterMember *members,
                        guint n_members, gboolean swapped)
{
    Entry *entry = psk_arena_array(table->arena, Entry, 1);
    entry->cluster = (PskCluster){
        .id = id,
        .members = psk_arena_copy(table->arena, members, n_members * sizeof *members),
        .n_members = n_members,
    };
    for (guint i = 0; i < n_members; i++) {
        char *template = psk_arena_string(table->arena, members[i].template, -1);
        if (swapped)
            psk_template_swap_slots(template);
        entry->cluster.members[i].template = template;
    }
    g_ptr_array_add(table->entries, entry);
    return entry;
}

static void merge_member(PskCluster *cluster, const PskClusterMember *member, gboolean swapped)
{
    guint64 hash = hash_template(member->template, swapped);
    for (PskClusterMember *own = cluster->members; own < cluster->members + cluster->n_members;
         own++) {
        if (psk_hash_string(own->template) == hash) {
            own->score = MAX(own->score, member->score);
            own->n_events += member->n_events;
        }
    }
}

void psk_cluster_table_add(PskClusterTable *table, const PskClusterMember *members, guint n_members,
                           double merit)
{
    gboolean swapped;
    guint64 id = make_id(members, n_members, &swapped);
    Entry **entry = psk_map_get(table->by_id, id);
    if (!*entry) {
        *entry = add_entry(table, id, members, n_members, swapped);
        (*entry)->merit = merit;
        return;
    }
    (*entry)->merit = MAX((*entry)->merit, merit);
    for (guint i = 0; i < n_members; i++)
        merge_member(&(*entry)->cluster, &members[i], swapped);
}

void psk_cluster_table_add_event(PskClusterTable *table, const PskEvent *event, double merit)
{
    PskClusterMember members[PSK_MOST_PHRASES];
    guint n_members = 0;
    for (guint p = 0; p < MIN(event->n_phrases, PSK_MOST_PHRASES); p++)
        if (psk_phrase_set_has(event->assignment.y, p))
            members[n_members++] = (PskClusterMember){event->phrases[p].template, merit, 1};
    if (n_members >= 2)
        psk_cluster_table_add(table, members, n_members, merit);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = *(const Entry *const *)a;
    const Entry *second = *(const Entry *const *)b;
    int order = PSK_COMPARE(second->merit, first->merit);
    return order ? order : PSK_COMPARE(first->cluster.id, second->cluster.id);
}

GPtrArray *psk_cluster_table_rank(PskClusterTable *table)
{
    g_ptr_array_sort(table->entries, compare_entries);
    GPtrArray *ranked = g_ptr_array_sized_new(table->entries->len);
    for (guint i = 0; i < table->entries->len; i++) {
        PskCluster *cluster = &((Entry *)table->entries->pdata[i])->cluster;
        cluster->rank = i + 1;
        if (psk_template_is_reversed(cluster->members[0].template))
            for (guint m = 0; m < cluster->n_members; m++)
                psk_template_swap_slots((char *)cluster->members[m].template);
        g_ptr_array_add(ranked, cluster);
    }
    return ranked;
}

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
    PskPredicateTable *predicates;
};

PskClusterTable *psk_cluster_table_new(void)
{
    PskClusterTable *table = g_new0(PskClusterTable, 1);
    *table = (PskClusterTable){psk_arena_new(), g_ptr_array_new(), psk_map_new(sizeof(Entry *)),
                               psk_predicate_table_new()};
    return table;
}

void psk_cluster_table_free(PskClusterTable *table)
{
    psk_arena_free(table->arena);
    g_ptr_array_unref(table->entries);
    psk_map_free(table->by_id);
    psk_predicate_table_free(table->predicates);
    g_free(table);
}

static guint64 hash_member(const PskPhrase *member, PskSlotMap map)
{
    g_autofree char *template = g_strdup(member->predicate->template);
    if (psk_slot_map_compose(member->map, map) == PSK_SLOTS_CROSSED)
        psk_template_swap_slots(template);
    return psk_hash_string(template);
}

/* The same for any order of the members and of the slots. Sets the map that gives the least. */
static guint64 make_id(const PskPhrase *members, guint n_members, PskSlotMap *best)
{
    guint64 least = G_MAXUINT64;
    for (PskSlotMap map = 0; map < psk_slot_map_count(members->predicate->n_slots); map++) {
        guint64 sum = 0;
        for (guint i = 0; i < n_members; i++)
            sum += hash_member(&members[i], map);
        *best = sum < least ? map : *best;
        least = MIN(least, sum);
    }
    return least;
}

static Entry *add_entry(PskClusterTable *table, guint64 id, const PskPhrase *members,
                        guint n_members, PskSlotMap map)
{
    Entry *entry = psk_arena_array(table->arena, Entry, 1);
    PskPhrase *own = psk_arena_copy(table->arena, members, n_members * sizeof *members);
    entry->cluster = (PskCluster){.id = id, .members = own, .n_members = n_members};
    for (guint i = 0; i < n_members; i++) {
        own[i].predicate = psk_predicate_table_intern(table->predicates, own[i].predicate, NULL);
        own[i].map = psk_slot_map_compose(own[i].map, map);
    }
    g_ptr_array_add(table->entries, entry);
    return entry;
}

static void merge_member(PskCluster *cluster, const PskPhrase *member, PskSlotMap map)
{
    for (PskPhrase *own = cluster->members; own < cluster->members + cluster->n_members; own++) {
        if (own->predicate->id == member->predicate->id &&
            psk_phrases_get_map(own, member) == map) {
            own->score = MAX(own->score, member->score);
            own->n_events += member->n_events;
        }
    }
}

void psk_cluster_table_add(PskClusterTable *table, const PskPhrase *members, guint n_members,
                           double merit)
{
    PskSlotMap map = PSK_SLOTS_IN_LINE;
    guint64 id = make_id(members, n_members, &map);
    Entry **entry = psk_map_get(table->by_id, id);
    if (!*entry) {
        *entry = add_entry(table, id, members, n_members, map);
        (*entry)->merit = merit;
        return;
    }
    (*entry)->merit = MAX((*entry)->merit, merit);
    for (guint i = 0; i < n_members; i++)
        merge_member(&(*entry)->cluster, &members[i], map);
}

void psk_cluster_table_add_event(PskClusterTable *table, const PskEvidence *event, double merit)
{
    PskPhrase members[PSK_MOST_PHRASES];
    guint n_members = 0;
    for (guint p = 0; p < MIN(event->n_phrases, PSK_MOST_PHRASES); p++)
        if (psk_phrase_set_has(event->assignment.y, p))
            members[n_members++] =
                (PskPhrase){NULL, event->phrases[p].predicate, event->phrases[p].map,
                            .score = merit, .n_events = 1};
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
        /* The first member has {a0} first. */
        PskSlotMap map = cluster->members[0].map;
        for (PskPhrase *member = cluster->members; member < cluster->members + cluster->n_members;
             member++) {
            member->map = psk_slot_map_compose(member->map, map);
            member->template = psk_predicate_write(member->predicate, member->map, table->arena);
        }
        g_ptr_array_add(ranked, cluster);
    }
    return ranked;
}

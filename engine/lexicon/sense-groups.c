#include "lexicon/sense-groups.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "model/statistics/association.h"

struct PskGroups {
    const PskOpposites *opposites;
    PskMap *links;       /* two predicates and a map -> PskPooled * */
    GHashTable *holding; /* PskPredicateUse -> GPtrArray of PskGroup */
    GPtrArray *kept;
};

static guint64 make_key(const PskPredicateUse *first, const PskPredicateUse *second, PskSlotMap map)
{
    return psk_hash_join(psk_pairing_key(first->number, second->number), map);
}

static void free_group(gpointer data)
{
    PskGroup *group = data;
    g_array_unref(group->one_way);
    g_free(group);
}

PskGroups *psk_groups_new(const GPtrArray *pooled, const PskOpposites *opposites)
{
    PskGroups *groups = g_new(PskGroups, 1);
    *groups =
        (PskGroups){opposites, psk_map_new(sizeof(gpointer)),
                    g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
                    g_ptr_array_new_with_free_func(free_group)};
    for (guint i = 0; i < pooled->len; i++) {
        const PskPooled *link = pooled->pdata[i];
        if (link->chances[PSK_RELATION_SAME] > 0 && !link->is_covered)
            *(const PskPooled **)psk_map_get(
                groups->links, make_key(link->uses[0], link->uses[1], link->candidate.rule.map)) =
                link;
    }
    return groups;
}

void psk_groups_free(PskGroups *groups)
{
    psk_map_free(groups->links);
    g_hash_table_unref(groups->holding);
    g_ptr_array_unref(groups->kept);
    g_free(groups);
}

const PskPooled *psk_groups_find_link(const PskGroups *groups, const PskNode *first,
                                      const PskNode *second)
{
    const PskPooled *const *link =
        psk_map_find(groups->links, make_key(first->use, second->use,
                                             psk_slot_map_compose(first->map, second->map)));
    return link ? *link : NULL;
}

PskNode psk_node_follow(const PskNode *node, const PskPooled *link)
{
    return (PskNode){psk_pooled_get_partner(link, node->use),
                     psk_slot_map_compose(node->map, link->candidate.rule.map)};
}

void psk_node_add_types(const PskNode *node, const PskPooled *link, PskTypeCounts *types)
{
    psk_type_counts_add(types, &link->types,
                        link->uses[0] == node->use ? node->map : psk_node_follow(node, link).map);
}

const PskNode *psk_group_find_member(const PskGroup *group, const PskPredicateUse *use)
{
    for (guint i = 0; i < group->n_members; i++)
        if (group->members[i].use == use)
            return &group->members[i];
    return NULL;
}

const GPtrArray *psk_groups_list_holding(const PskGroups *groups, const PskPredicateUse *use)
{
    return g_hash_table_lookup(groups->holding, use);
}

static gboolean contradict(const PskGroups *groups, const PskNode *first, const PskNode *second)
{
    return psk_phrases_contradict(
        groups->opposites, &(PskPhrase){.predicate = first->use->predicate, .map = first->map},
        &(PskPhrase){.predicate = second->use->predicate, .map = second->map});
}

gboolean psk_groups_contradict(const PskGroups *groups, const PskGroup *group, const PskNode *node)
{
    for (guint i = 0; i < group->n_members; i++)
        if (contradict(groups, &group->members[i], node))
            return TRUE;
    return FALSE;
}

static void count_link(PskNode *node, const PskPooled *link)
{
    guint n_stories = link->candidate.rule.n_stories;
    node->mass += n_stories * link->chances[PSK_RELATION_SAME];
    node->n_stories += n_stories;
    node->most_stories = MAX(node->most_stories, n_stories);
}

void psk_groups_join(const PskGroups *groups, PskGroup *group, PskNode node)
{
    for (guint i = 0; i < group->n_members; i++) {
        const PskPooled *link = psk_groups_find_link(groups, &group->members[i], &node);
        if (!link)
            continue;
        count_link(&group->members[i], link);
        count_link(&node, link);
        psk_node_add_types(&node, link, &group->types);
    }
    group->members[group->n_members++] = node;
}

/* `own` is the kept group that `group` is a new state of, or NULL. Sets `is_excessive`. */
static guint measure_overlap(const PskGroups *groups, const PskGroup *group, const PskGroup *own,
                             gboolean *is_excessive)
{
    guint most = 0;
    *is_excessive = FALSE;
    for (guint i = 0; i < group->n_members; i++) {
        const GPtrArray *others = psk_groups_list_holding(groups, group->members[i].use);
        for (guint o = 0; others && o < others->len; o++) {
            const PskGroup *other = others->pdata[o];
            if (other == own)
                continue;
            guint n_shared = 0;
            for (guint m = 0; m < group->n_members; m++)
                n_shared += psk_group_find_member(other, group->members[m].use) != NULL;
            *is_excessive |= 2 * n_shared > MIN(group->n_members, other->n_members);
            most = MAX(most, n_shared);
        }
    }
    return most;
}

guint psk_groups_count_shared(const PskGroups *groups, const PskGroup *group)
{
    return measure_overlap(groups, group, group, &(gboolean){0});
}

static void note_holder(PskGroups *groups, const PskPredicateUse *use, PskGroup *kept)
{
    if (!g_hash_table_contains(groups->holding, use))
        g_hash_table_insert(groups->holding, (gpointer)use, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(groups->holding, use), kept);
}

gboolean psk_groups_keep(PskGroups *groups, const PskGroup *group)
{
    gboolean is_excessive;
    measure_overlap(groups, group, NULL, &is_excessive);
    if (is_excessive)
        return FALSE;
    PskGroup *kept = g_memdup2(group, sizeof *group);
    kept->one_way = g_array_new(FALSE, FALSE, sizeof(PskNode));
    g_ptr_array_add(groups->kept, kept);
    for (guint i = 0; i < kept->n_members; i++)
        note_holder(groups, kept->members[i].use, kept);
    return TRUE;
}

gboolean psk_groups_extend(PskGroups *groups, PskGroup *kept, PskNode node)
{
    if (kept->n_members == PSK_MOST_SENSE_MEMBERS)
        return FALSE;
    PskGroup larger = *kept;
    psk_groups_join(groups, &larger, node);
    gboolean is_excessive;
    measure_overlap(groups, &larger, kept, &is_excessive);
    if (is_excessive)
        return FALSE;
    *kept = larger;
    note_holder(groups, node.use, kept);
    return TRUE;
}

static int compare_nodes(gconstpointer a, gconstpointer b)
{
    const PskNode *first = a, *second = b;
    int order = PSK_COMPARE(second->mass, first->mass);
    order = order ? order : PSK_COMPARE(first->use->predicate->kind, second->use->predicate->kind);
    order = order ? order : PSK_COMPARE(second->use->stories->len, first->use->stories->len);
    return order ? order
                 : strcmp(first->use->predicate->template, second->use->predicate->template);
}

static double get_mass(const PskGroup *group)
{
    double mass = 0;
    for (guint i = 0; i < group->n_members; i++)
        mass += group->members[i].mass;
    return mass;
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(get_mass(*(const PskGroup *const *)b),
                       get_mass(*(const PskGroup *const *)a));
}

static void add_member(PskSense *sense, const PskNode *node, PskSlotMap turn, PskArena *arena)
{
    const PskPredicate *predicate = node->use->predicate;
    PskSlotMap map = psk_slot_map_compose(node->map, turn);
    sense->members[sense->n_members++] =
        (PskSenseMember){predicate,
                         map,
                         psk_predicate_write(predicate, map, arena),
                         node->mass / node->n_stories,
                         node->relation,
                         node->most_stories};
}

static PskSense make_sense(PskGroup *group, guint rank, PskArena *arena)
{
    qsort(group->members, group->n_members, sizeof(PskNode), compare_nodes);
    PskSlotMap turn = group->members->map;
    PskSense sense = {
        .rank = rank,
        .members = psk_arena_array(arena, PskSenseMember, group->n_members + group->one_way->len)};
    for (guint i = 0; i < group->n_members; i++) {
        add_member(&sense, &group->members[i], turn, arena);
        sense.id += psk_hash_string(sense.members[i].template);
    }
    for (guint i = 0; i < group->one_way->len; i++)
        add_member(&sense, &g_array_index(group->one_way, PskNode, i), turn, arena);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        sense.types[slot] =
            psk_type_counts_get_usual(&group->types, psk_slot_map_apply(turn, slot));
    sense.name = sense.members->template;
    return sense;
}

GArray *psk_groups_publish(PskGroups *groups, PskArena *arena)
{
    g_ptr_array_sort(groups->kept, compare_groups);
    GArray *senses = g_array_new(FALSE, FALSE, sizeof(PskSense));
    for (guint i = 0; i < groups->kept->len; i++) {
        PskSense sense = make_sense(groups->kept->pdata[i], i + 1, arena);
        g_array_append_val(senses, sense);
    }
    return senses;
}

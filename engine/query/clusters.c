#include "query/ranking.h"

#include "core/template.h"
#include "query/id-set.h"
#include "query/state.h"

typedef struct {
    const PskQuery *query;
    PskArena *arena;
    GArray *clusters;
} Listing;

static gboolean is_ruled_out(const PskQuery *query, const char *first, const char *second)
{
    g_autofree char *first_copy = g_strdup(first);
    g_autofree char *second_copy = g_strdup(second);
    char *templates[2] = {first_copy, second_copy};
    psk_templates_normalize(templates);
    return psk_id_set_has(query->catalog->removed_pairs,
                          psk_templates_get_id(templates[0], templates[1]));
}

static gboolean may_join(const PskQuery *query, const PskCluster *cluster, const char *template)
{
    if (g_hash_table_size(query->catalog->removed_pairs) == 0)
        return TRUE;
    for (guint i = 0; i < cluster->n_members; i++)
        if (is_ruled_out(query, cluster->members[i].template, template))
            return FALSE;
    return TRUE;
}

static gboolean add_cluster(const PskCluster *stored, gpointer data)
{
    Listing *listing = data;
    PskCluster cluster = {stored->id, listing->clusters->len + 1,
                          psk_arena_array(listing->arena, PskClusterMember, stored->n_members)};
    for (guint i = 0; i < stored->n_members; i++) {
        PskClusterMember member = stored->members[i];
        if (may_join(listing->query, &cluster, member.template)) {
            member.template = psk_arena_string(listing->arena, member.template, -1);
            cluster.members[cluster.n_members++] = member;
        }
    }
    if (cluster.n_members >= 2)
        g_array_append_val(listing->clusters, cluster);
    return TRUE;
}

GArray *psk_query_list_clusters(PskQuery *query, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_catalog(query, error);
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(PskCluster));
    Listing listing = {query, arena, clusters};
    if (!hold || !psk_result_for_each_cluster(query->result, add_cluster, &listing, error))
        return NULL;
    return g_steal_pointer(&clusters);
}

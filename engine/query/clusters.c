#include "query/ranking.h"

#include "query/state.h"

typedef struct {
    const PskPairIndex *pair_index;
    double min_confidence; /* 0 for none */
    PskArena *arena;
    GArray *clusters;
} Listing;

static gboolean is_ruled_out(const Listing *listing, const PskCluster *cluster,
                             const PskPhrase *member)
{
    const PskMap *removed = listing->pair_index->removed_pairs;
    for (guint i = 0; psk_map_get_size(removed) > 0 && i < cluster->n_members; i++)
        if (psk_map_find(removed,
                         psk_templates_identify(cluster->members[i].template, member->template)))
            return TRUE;
    return FALSE;
}

static gboolean is_confident(const Listing *listing, const PskCluster *cluster,
                             const PskPhrase *member)
{
    for (guint i = 0; listing->min_confidence > 0 && i < cluster->n_members; i++) {
        const PskIndexedPair *entry = psk_pair_index_find_pair(
            listing->pair_index,
            psk_templates_identify(cluster->members[i].template, member->template));
        if (entry && entry->pair.confidence >= listing->min_confidence)
            return TRUE;
    }
    return listing->min_confidence == 0;
}

static gboolean add_cluster(const PskCluster *stored, gpointer data)
{
    Listing *listing = data;
    PskCluster cluster = {stored->id, listing->clusters->len + 1,
                          psk_arena_array(listing->arena, PskPhrase, stored->n_members)};
    for (guint i = 0; i < stored->n_members; i++) {
        PskPhrase member = stored->members[i];
        if (!is_ruled_out(listing, &cluster, &member) && is_confident(listing, stored, &member)) {
            member.template = psk_arena_string(listing->arena, member.template, -1);
            cluster.members[cluster.n_members++] = member;
        }
    }
    if (cluster.n_members >= 2)
        g_array_append_val(listing->clusters, cluster);
    return TRUE;
}

GArray *psk_query_list_clusters(PskQuery *query, double min_confidence, PskArena *arena,
                                GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    if (!hold)
        return NULL;
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(PskCluster));
    Listing listing = {query->pair_index, query->result->is_calibrated ? min_confidence : 0, arena,
                       clusters};
    if (!psk_result_for_each_cluster(query->result, add_cluster, &listing, error))
        return NULL;
    return g_steal_pointer(&clusters);
}

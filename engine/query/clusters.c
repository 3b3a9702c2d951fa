#include "query/ranking.h"

#include "lexicon/candidate.h"
#include "query/lexicon.h"
#include "query/state.h"

typedef struct {
    const PskPairIndex *pair_index;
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

static gboolean add_cluster(const PskCluster *stored, gpointer data)
{
    Listing *listing = data;
    PskCluster cluster = {stored->id, listing->clusters->len + 1,
                          psk_arena_array(listing->arena, PskPhrase, stored->n_members)};
    for (guint i = 0; i < stored->n_members; i++) {
        PskPhrase member = stored->members[i];
        if (!is_ruled_out(listing, &cluster, &member)) {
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
    g_autoptr(PskLexicon) lexicon = psk_query_load_lexicon(query, min_confidence, error);
    if (!lexicon)
        return NULL;
    for (guint i = 0; i < lexicon->senses->len; i++) {
        PskCluster cluster =
            psk_sense_make_cluster(&g_array_index(lexicon->senses, PskSense, i), arena);
        for (PskPhrase *member = cluster.members; member < cluster.members + cluster.n_members;
             member++) {
            member->template = psk_arena_string(arena, member->template, -1);
            member->predicate = NULL;
        }
        g_array_append_val(clusters, cluster);
    }
    if (query->result->is_calibrated)
        return g_steal_pointer(&clusters);
    Listing listing = {query->pair_index, arena, clusters};
    if (!psk_result_for_each_cluster(query->result, add_cluster, &listing, error))
        return NULL;
    return g_steal_pointer(&clusters);
}

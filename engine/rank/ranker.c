#include "rank/ranker.h"

#include "event/chirps.h"

void psk_ranker_init(PskRanker *ranker)
{
    ranker->pairs = psk_pair_table_new();
    ranker->aligned = psk_alignment_counts_new();
    ranker->distribution = psk_distribution_counts_new(ranker->prior);
    ranker->clusters = psk_cluster_table_new();
    ranker->arenas = g_ptr_array_new_with_free_func((GDestroyNotify)psk_arena_free);
    while (ranker->arenas->len < psk_task_get_threads(ranker->task))
        g_ptr_array_add(ranker->arenas, psk_arena_new());
}

void psk_ranker_clear(PskRanker *ranker)
{
    g_clear_pointer(&ranker->selected, g_free);
    g_clear_pointer(&ranker->arenas, g_ptr_array_unref);
    g_clear_pointer(&ranker->clusters, psk_cluster_table_free);
    g_clear_pointer(&ranker->distribution, psk_distribution_counts_free);
    g_clear_pointer(&ranker->aligned, psk_alignment_counts_free);
    g_clear_pointer(&ranker->pairs, psk_pair_table_free);
}

void psk_ranker_drop_features(PskRanker *ranker)
{
    for (guint i = 0; i < psk_pair_table_get_size(ranker->pairs); i++)
        psk_pair_table_get(ranker->pairs, i)->features = NULL;
    g_ptr_array_set_size(ranker->arenas, 0);
}

void psk_ranker_score_aligned(PskRanker *ranker, guint n_days_collected)
{
    for (guint i = 0; i < psk_pair_table_get_size(ranker->pairs); i++) {
        PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        PskAlignmentCount count = psk_alignment_counts_get(ranker->aligned, pair->id);
        pair->chirps_score = psk_chirps_score(count.n_instances, count.n_days, n_days_collected);
    }
}

void psk_ranker_add_assignment(PskRanker *ranker, const PskEvidence *event, double merit)
{
    psk_pair_table_start_event(ranker->pairs, event);
    for (const PskEvidenceLink *link = event->links; link < event->links + event->n_links; link++)
        if (psk_evidence_holds_both(event, link))
            psk_pair_table_add(ranker->pairs, link, (float)merit);
    psk_cluster_table_add_event(ranker->clusters, event, merit);
}

void psk_ranker_add_by_objective(PskRanker *ranker, const PskEvidence *event)
{
    psk_ranker_add_assignment(ranker, event, event->assignment.objective);
}

GPtrArray *psk_ranker_finish_by_score(PskRanker *ranker, GError **error)
{
    return psk_pair_table_finish(ranker->pairs, ranker->task, error)
               ? psk_pair_table_rank(ranker->pairs)
               : NULL;
}

guint psk_pairs_count_at_least(const GPtrArray *ranked, double least)
{
    guint n = 0;
    while (n < ranked->len && psk_pair_get_strength(ranked->pdata[n]) >= least)
        n++;
    return n;
}

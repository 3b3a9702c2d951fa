#include "rank/ranker.h"

#include "event/chirps.h"

void psk_ranker_init(PskRanker *ranker)
{
    ranker->pairs = psk_pair_table_new(ranker->settings->needs_two_outlets);
    ranker->aligned = psk_pair_table_new(ranker->settings->needs_two_outlets);
    ranker->clusters = psk_cluster_table_new();
}

void psk_ranker_clear(PskRanker *ranker)
{
    if (ranker->state)
        ranker->free_state(ranker->state);
    g_clear_pointer(&ranker->clusters, psk_cluster_table_free);
    g_clear_pointer(&ranker->aligned, psk_pair_table_free);
    g_clear_pointer(&ranker->pairs, psk_pair_table_free);
}

void psk_ranker_add_aligned(PskRanker *ranker, const PskEvent *event)
{
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++)
        psk_pair_table_add(ranker->aligned, event, link, link->similarity);
}

void psk_ranker_score_aligned(PskRanker *ranker, guint n_days_collected)
{
    for (guint i = 0; i < psk_pair_table_get_size(ranker->aligned); i++) {
        PskPair *pair = psk_pair_table_get(ranker->aligned, i);
        pair->score = psk_chirps_score(pair->n_instances, pair->n_days, n_days_collected);
        pair->chirps_score = pair->score;
    }
    for (guint i = 0; i < psk_pair_table_get_size(ranker->pairs); i++) {
        PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        const PskPair *aligned = psk_pair_table_find(ranker->aligned, pair->id);
        pair->chirps_score = aligned ? aligned->score : 0;
    }
}

void psk_ranker_add_assignment(PskRanker *ranker, const PskEvent *event, double merit)
{
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++)
        if (psk_event_holds_both(event, link))
            psk_pair_table_add(ranker->pairs, event, link, (float)merit);
    psk_cluster_table_add_event(ranker->clusters, event, merit);
}

void psk_ranker_add_by_objective(PskRanker *ranker, const PskEvent *event)
{
    psk_ranker_add_assignment(ranker, event, event->assignment.objective);
}

GPtrArray *psk_ranker_finish_by_score(PskRanker *ranker, GError **error)
{
    return psk_pair_table_rank(ranker->pairs);
}

guint psk_pairs_count_at_least(const GPtrArray *ranked, double least)
{
    guint n = 0;
    while (n < ranked->len && psk_pair_get_strength(ranked->pdata[n]) >= least)
        n++;
    return n;
}

#include "rank/distributional/mine.h"

#include "rank/distributional/evidence.h"

/* A template with fewer argument pairs has no distribution to speak of. */
enum { LEAST_ARGUMENT_PAIRS = 5 };

static void count_local(const PskProposition *proposition, gpointer extensions)
{
    psk_extensions_add(extensions, proposition, TRUE);
}

static void count_background(const PskProposition *proposition, gpointer extensions)
{
    psk_extensions_add(extensions, proposition, FALSE);
}

static void offer(const PskProposition *proposition, gpointer evidence)
{
    psk_cluster_evidence_offer(evidence, proposition);
}

GPtrArray *psk_mine_distributionally(PskRanker *ranker, const PskSimilarity *similarity,
                                     GError **error)
{
    const PskCorpusAccess *corpus = &ranker->corpus;
    g_autoptr(PskExtensions) extensions = psk_extensions_new();
    if (!corpus->walk(corpus->data, FALSE, count_local, extensions, error) ||
        !corpus->walk(corpus->data, TRUE, count_background, extensions, error))
        return NULL;
    g_autoptr(GPtrArray) frequent = psk_extensions_finish(extensions, LEAST_ARGUMENT_PAIRS);
    g_autoptr(GPtrArray) clusters = psk_extensions_merge(frequent, similarity, ranker->task, error);
    g_autoptr(PskClusterEvidence) evidence =
        clusters ? psk_cluster_evidence_new(clusters, similarity) : NULL;
    if (!evidence || !corpus->walk(corpus->data, FALSE, offer, evidence, error))
        return NULL;
    for (PskEvent *next; (next = psk_cluster_evidence_next_event(
                              evidence, ranker->pairs, ranker->settings->needs_two_outlets));) {
        g_autoptr(PskEvent) event = next;
        if (!psk_task_check(ranker->task, error) || !corpus->save_event(corpus->data, event, error))
            return NULL;
    }
    psk_cluster_evidence_add_clusters(evidence, ranker->clusters);
    return psk_ranker_finish_by_score(ranker, error);
}

#include "pipeline/mine/saving.h"

typedef struct {
    const PskRanker *ranker;
    const GPtrArray *pairs;
    PskRuleMiner *rules;
    PskGeneration *generation;
    PskMineReport *report;
    GError *error;
} Saver;

static gboolean save_pairs(const Saver *saver, GError **error)
{
    for (guint i = 0; i < saver->pairs->len; i++) {
        const PskPair *pair = saver->pairs->pdata[i];
        if (!psk_task_check(saver->ranker->task, error) ||
            !psk_generation_add_pair(saver->generation, pair, error))
            return FALSE;
        saver->report->n_diverse_pairs += pair->diverse != FALSE;
    }
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(saver->ranker->clusters);
    for (guint i = 0; i < clusters->len; i++)
        if (!psk_generation_add_cluster(saver->generation, clusters->pdata[i], error))
            return FALSE;
    saver->report->n_pairs = saver->pairs->len;
    saver->report->n_clusters = clusters->len;
    return TRUE;
}

static void pool_pairs(const PskRanker *ranker, PskRuleMiner *rules)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(PskScoredPair));
    g_array_set_size(pairs, psk_pair_table_get_size(ranker->pairs));
    for (gsize i = 0; i < pairs->len; i++) {
        const PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        g_array_index(pairs, PskScoredPair, pair->rank - 1) =
            (PskScoredPair){pair, ranker->selected + i * ranker->n_selected};
    }
    psk_rule_miner_add_pairs(rules, pairs);
}

/* Each goes through the pairs in order, so the two run side by side. */
static void save_or_pool(guint item, guint worker, gpointer data)
{
    Saver *saver = data;
    if (item == 0)
        save_pairs(saver, &saver->error);
    else if (saver->rules)
        pool_pairs(saver->ranker, saver->rules);
}

static gboolean save_sense(PskGeneration *generation, const PskSense *sense, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskCluster cluster = psk_sense_make_cluster(sense, arena);
    return psk_generation_add_sense(generation, sense, error) &&
           psk_generation_add_cluster(generation, &cluster, error);
}

static gboolean save_lexicon(PskRuleMiner *miner, const PskRanker *ranker,
                             PskGeneration *generation, PskMineReport *report, GError **error)
{
    PskMinedRules mined;
    if (!psk_rule_miner_finish(miner, ranker->keeps_all, &mined, ranker->task, error))
        return FALSE;
    for (guint i = 0; i < mined.candidates->len; i++) {
        const PskCandidate *candidate = mined.candidates->pdata[i];
        if (!psk_generation_add_candidate(generation, candidate, error))
            return FALSE;
        report->n_rules += candidate->rule.rank > 0;
    }
    for (guint i = 0; i < mined.senses->len; i++)
        if (!save_sense(generation, &g_array_index(mined.senses, PskSense, i), error))
            return FALSE;
    report->n_clusters += mined.senses->len;
    return TRUE;
}

gboolean psk_mine_save_ranking(PskRanker *ranker, const GPtrArray *pairs, PskRuleMiner *rules,
                               PskGeneration *generation, PskMineReport *report, GError **error)
{
    Saver saver = {ranker, pairs, rules, generation, report};
    gboolean finished = psk_task_report(ranker->task, "Saving", 0, 0, error) &&
                        psk_task_for_each(ranker->task, 2, save_or_pool, &saver, error);
    psk_ranker_drop_features(ranker);
    return psk_task_settle(finished, saver.error, error) &&
           (!rules || save_lexicon(rules, ranker, generation, report, error)) &&
           psk_task_check(ranker->task, error);
}

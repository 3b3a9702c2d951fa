#include "pipeline/mine/lexicon.h"

static gboolean save_sense(PskGeneration *generation, const PskSense *sense, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskCluster cluster = psk_sense_make_cluster(sense, arena);
    return psk_generation_add_sense(generation, sense, error) &&
           psk_generation_add_cluster(generation, &cluster, error);
}

gboolean psk_mine_lexicon(PskRuleMiner *miner, const PskRanker *ranker, PskGeneration *generation,
                          PskMineReport *report, GError **error)
{
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    g_ptr_array_set_size(pairs, (int)psk_pair_table_get_size(ranker->pairs));
    for (guint i = 0; i < pairs->len; i++) {
        PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        pairs->pdata[pair->rank - 1] = pair;
    }
    PskMinedRules mined;
    if (!psk_rule_miner_finish(miner, pairs, ranker->keeps_all, &mined, ranker->task, error))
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

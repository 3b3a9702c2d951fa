/* The combined method: one calibrated confidence for each pair.
 *
 * Every two phrases of an event are a candidate, whatever the joint model made of them.
 * rank/pair-features.h describes each pair, and model/forest.h turns that into the confidence. */
#include "rank/method.h"
#include "rank/pair-features.h"

enum { PAIRS_A_BATCH = 1024 };

/* Most candidates are plainly wrong, and would only swell the project. */
static const double LEAST_CONFIDENCE_KEPT = 0.2;

static PskPairFeatures *get_features(PskRanker *ranker)
{
    if (!ranker->state) {
        ranker->state = psk_pair_features_new(ranker->pairs, ranker->prior);
        ranker->free_state = (GDestroyNotify)psk_pair_features_free;
    }
    return ranker->state;
}

static void add_event(PskRanker *ranker, const PskEvent *event)
{
    psk_pair_features_add_event(get_features(ranker), event);
}

static void score_batch(guint batch, guint worker, gpointer data)
{
    const PskRanker *ranker = data;
    guint end = MIN((batch + 1) * PAIRS_A_BATCH, psk_pair_table_get_size(ranker->pairs));
    for (guint i = batch * PAIRS_A_BATCH; i < end; i++) {
        PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        psk_pair_features_fill(ranker->state, i, ranker->aligned, ranker->statistics->distribution);
        pair->score = psk_forest_score_pair(ranker->forest, pair->features, pair->templates[0],
                                            pair->templates[1]);
        pair->confidence = psk_forest_calibrate(ranker->forest, pair->score);
    }
}

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    psk_pair_features_finish(get_features(ranker));
    if (ranker->new_prior)
        psk_pair_features_fill_prior(ranker->state, ranker->new_prior);
    guint n_batches = (psk_pair_table_get_size(ranker->pairs) + PAIRS_A_BATCH - 1) / PAIRS_A_BATCH;
    if (!psk_task_for_each(ranker->task, n_batches, score_batch, ranker, error))
        return NULL;
    GPtrArray *pairs = psk_pair_table_rank(ranker->pairs);
    if (!ranker->keeps_all)
        g_ptr_array_set_size(pairs, (int)psk_pairs_count_at_least(pairs, LEAST_CONFIDENCE_KEPT));
    return pairs;
}

const PskMethodClass psk_combined_method = {
    .name = PSK_DEFAULT_METHOD,
    .title = N_("Combined"),
    .summary = N_("Weighs the evidence of NewsSpike and Chirps over all events."),
    .decide = psk_decide_jointly,
    .is_joint = TRUE,
    .uses_pair_weights = TRUE,
    .add_event = add_event,
    .finish = finish,
};

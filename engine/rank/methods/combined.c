/* The combined method: one calibrated confidence for each pair.
 *
 * Every two phrases of an event are a candidate, whatever the joint model made of them.
 * rank/pair-features.h describes each pair, and model/forest.h turns that into the confidence. */
#include "rank/method.h"
#include "rank/pair-features.h"
#include "rank/pair-sums.h"

/* Most candidates are plainly wrong, and would only swell the project. */
static const double LEAST_CONFIDENCE_KEPT = 0.2;

typedef struct {
    const PskRanker *ranker;
    const PskPairFeatures *features;
} Scorer;

static void add_event(PskRanker *ranker, const PskEvidence *event)
{
    psk_pair_table_start_event(ranker->pairs, event);
    for (const PskEvidenceLink *link = event->links; link < event->links + event->n_links; link++)
        psk_pair_table_add(ranker->pairs, link, link->probability);
}

static void score_pair(gpointer data, guint index, float *features, guint worker)
{
    const Scorer *scorer = data;
    const PskRanker *ranker = scorer->ranker;
    PskPair *pair = psk_pair_table_get(ranker->pairs, index);
    psk_pair_features_fill(scorer->features, index, features);
    pair->score =
        psk_forest_score_pair(ranker->forest, features, pair->templates[0], pair->templates[1]);
    pair->confidence = psk_forest_calibrate(ranker->forest, pair->score);
    for (guint i = 0; i < ranker->n_selected; i++)
        ranker->selected[(gsize)index * ranker->n_selected + i] = features[ranker->selection[i]];
    if (ranker->keeps_all || pair->confidence >= LEAST_CONFIDENCE_KEPT)
        pair->features = psk_arena_copy(ranker->arenas->pdata[worker], features,
                                        PSK_N_PAIR_FEATURES * sizeof(float));
}

static gboolean score_pairs(PskRanker *ranker, GError **error)
{
    g_autoptr(PskPairFeatures) features = psk_pair_features_new(
        ranker->pairs, ranker->aligned, ranker->distribution, ranker->prior, ranker->task, error);
    if (!features)
        return FALSE;
    if (ranker->new_prior)
        psk_pair_features_fill_prior(features, ranker->new_prior);
    ranker->selected =
        g_new(float, (gsize)psk_pair_table_get_size(ranker->pairs) * ranker->n_selected);
    PskPairSums sums = {ranker->corpus.load_features, ranker->corpus.data, score_pair,
                        &(Scorer){ranker, features}};
    return psk_pair_sums_run(&sums, ranker->pairs, ranker->task, error);
}

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    if (!psk_pair_table_finish(ranker->pairs, ranker->task, error) || !score_pairs(ranker, error))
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

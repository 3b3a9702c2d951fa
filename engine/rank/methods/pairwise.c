/* The two baselines that classify two phrases at a time. Those that the classifier accepts are
 * linked, and links are transitive. The cluster is the one with the best link, and its objective
 * the mean of its links. */
#include "rank/method.h"

static PskAssignment decide(PskSolver *solver, const PskFactors *factors, const PskGraph *graph)
{
    return psk_factors_link(factors, 0);
}

const PskMethodClass psk_pairwise_method = {
    .name = "pairwise",
    .title = N_("Pairwise"),
    .summary = N_("A baseline that judges two phrases at a time."),
    .published = &psk_newsspike_settings,
    .model = PSK_MODEL_PAIRWISE,
    .decide = decide,
    .add_event = psk_ranker_add_by_objective,
    .finish = psk_ranker_finish_by_score,
};

const PskMethodClass psk_text_only_method = {
    .name = "text-only",
    .title = N_("Text only"),
    .summary = N_("A baseline that compares only the sentences."),
    .published = &psk_newsspike_settings,
    .model = PSK_MODEL_TEXT_ONLY,
    .decide = decide,
    .add_event = psk_ranker_add_by_objective,
    .finish = psk_ranker_finish_by_score,
};

/* The baseline that takes all of an event's phrases for paraphrases, and ranks by its articles. */
#include "rank/method.h"

static PskAssignment decide(PskSolver *solver, const PskFactors *factors, const PskGraph *graph)
{
    return (PskAssignment){TRUE, psk_phrase_set_first(graph->n_phrases),
                           roundf(expf(graph->event[PSK_EVENT_ARTICLES]))};
}

const PskMethodClass psk_all_phrases_method = {
    .name = "all-phrases",
    .title = N_("All phrases"),
    .summary = N_("A baseline that takes all of an event’s phrases."),
    .published = &psk_newsspike_settings,
    .decide = decide,
    .add_event = psk_ranker_add_by_objective,
    .finish = psk_ranker_finish_by_score,
};

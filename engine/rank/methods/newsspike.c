/* NewsSpike (Zhang and Weld, 2013): the MAP assignment of each event's factor graph. */
#include "rank/method.h"

/* The objective grows with the square of a cluster's size, so it ranks by size. Taken for each two
 * phrases it ranks by precision. */
static void add_event(PskRanker *ranker, const PskEvidence *event)
{
    guint size = psk_phrase_set_count(event->assignment.y);
    double merit = event->assignment.objective;
    if (ranker->settings->ranks_by_mean && size >= 2)
        merit = merit * 2 / (size * (size - 1));
    psk_ranker_add_assignment(ranker, event, merit);
}

const PskMethodClass psk_newsspike_method = {
    .name = "newsspike",
    .title = "NewsSpike",
    .summary = N_("Decides each event’s phrases in a factor graph."),
    .published_title = N_("NewsSpike as published"),
    .published = &psk_newsspike_settings,
    .decide = psk_decide_jointly,
    .is_joint = TRUE,
    .add_event = add_event,
    .finish = psk_ranker_finish_by_score,
};

/* Chirps (Shwartz, Stanovsky and Dagan, 2017): the pairs that align, by their counts. */
#include "rank/method.h"
#include "rank/pair-clusters.h"

/* The score passes 2 with a second instance. */
static const double LEAST_SCORE_CLUSTERED = 2.001;

static void add_event(PskRanker *ranker, const PskEvidence *event)
{
    psk_pair_table_start_event(ranker->pairs, event);
    for (const PskEvidenceLink *link = event->links; link < event->links + event->n_links; link++)
        psk_pair_table_add(ranker->pairs, link, link->similarity);
}

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    for (guint i = 0; i < psk_pair_table_get_size(ranker->pairs); i++) {
        PskPair *pair = psk_pair_table_get(ranker->pairs, i);
        pair->score = pair->chirps_score;
    }
    GPtrArray *pairs = psk_ranker_finish_by_score(ranker, error);
    if (!pairs)
        return NULL;
    psk_pairs_cluster(pairs, psk_pairs_count_at_least(pairs, LEAST_SCORE_CLUSTERED),
                      ranker->opposites, ranker->clusters);
    return pairs;
}

const PskMethodClass psk_chirps_method = {
    .name = "chirps",
    .title = "Chirps",
    .summary = N_("Counts the texts and days on which two phrases join the same arguments."),
    .published_title = N_("Chirps as published"),
    .published = &psk_chirps_settings,
    .events = PSK_EVENTS_FROM_ALIGNMENT,
    .add_event = add_event,
    .finish = finish,
};

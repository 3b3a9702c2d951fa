/* Chirps (Shwartz, Stanovsky and Dagan, 2017): the pairs that align, by their counts. */
#include "rank/method.h"
#include "rank/pair-clusters.h"

/* The score passes 2 with a second instance. */
static const double LEAST_SCORE_CLUSTERED = 2.001;

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    GPtrArray *pairs = psk_pair_table_rank(ranker->aligned);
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
    .finish = finish,
};

/* The Cosine baseline of Zhang and Weld (2013), section 5.3: the cosine of two templates' sets of
 * argument pairs. */
#include "rank/distributional/mine.h"
#include "rank/method.h"

static double score(const PskOverlap *overlap)
{
    return overlap->n_shared / sqrt((double)overlap->sizes[0] * overlap->sizes[1]);
}

const PskSimilarity psk_cosine_similarity = {score, .threshold = 0.5};

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    return psk_mine_distributionally(ranker, &psk_cosine_similarity, error);
}

const PskMethodClass psk_cosine_method = {
    .name = "cosine",
    .title = N_("Cosine"),
    .summary = N_("A baseline that compares the phrases’ arguments as vectors."),
    .published = &psk_newsspike_settings,
    .events = PSK_EVENTS_OF_ITS_OWN,
    .finish = finish,
};

/* Resolver (Yates and Etzioni, 2009) joins two pieces of evidence by naive Bayes. Its Extracted
 * Shared Property model takes a relation's argument pairs as draws from an urn of many more, and
 * asks how likely it is that two relations have one urn, given how many of their draws agree. Its
 * string model favours relations that are spelled alike. Unlike the original, ours does not cluster
 * the arguments too. */
#include "rank/distributional/mine.h"
#include "rank/method.h"

enum { URN_MULTIPLE = 500 };
/* The string model: P = (ALPHA similarity + 1) / (ALPHA + BETA). */
static const double ALPHA = 20;
static const double BETA = 5;

static double get_odds(double probability)
{
    return probability / (1 - probability);
}

/* The odds that the two are synonyms. */
static double score(const PskOverlap *overlap)
{
    double prior = 1 / ((double)MIN(overlap->sizes[0], overlap->sizes[1]) * URN_MULTIPLE + 1);
    return get_odds((ALPHA * overlap->spelling + 1) / (ALPHA + BETA)) *
           get_odds(psk_shared_property_probability(overlap, URN_MULTIPLE)) / get_odds(prior);
}

const PskSimilarity psk_resolver_similarity = {score, .threshold = 3};

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    return psk_mine_distributionally(ranker, &psk_resolver_similarity, error);
}

const PskMethodClass psk_resolver_method = {
    .name = "resolver",
    .title = "Resolver",
    .summary = N_("A baseline that counts shared arguments, whatever the day."),
    .published = &psk_newsspike_settings,
    .events = PSK_EVENTS_OF_ITS_OWN,
    .finish = finish,
};

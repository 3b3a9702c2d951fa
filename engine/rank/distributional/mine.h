/* What Resolver and Cosine share: count each template's argument pairs, merge the templates that
 * are alike, and find the sentences that show it. */
#pragma once

#include "rank/distributional/similarity.h"
#include "rank/ranker.h"

/* The `finish` of such a method. */
GPtrArray *psk_mine_distributionally(PskRanker *ranker, const PskSimilarity *similarity,
                                     GError **error);

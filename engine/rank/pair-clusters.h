/* Merges pairs into clusters across events, for a method that mines no lexicon.
 *
 * The best pair that no cluster holds yet starts one. A template joins only if it is paired with
 * most of the members, and with two at least: "fire" may stand with "sack" and "dismiss" in one
 * cluster and with "launch" in another, but it cannot bring those together. */
#pragma once

#include "core/pair.h"
#include "model/features/contradiction.h"
#include "rank/clusters.h"

/* Uses the first `n_pairs` of `ranked`, an array of PskPair. A member's score is the mean of its
 * pairs' confidences, or of their scores where there are none. Where `opposites` is given,
 * no member contradicts another. */
void psk_pairs_cluster(const GPtrArray *ranked, guint n_pairs, const PskOpposites *opposites,
                       PskClusterTable *clusters);

/* The features of a pair: the means of its events' graph features, what the joint and the pairwise
 * model made of them, Chirps's counts, and what the whole corpus says of its verbs. Most pairs rest
 * on one event, but their verbs have met in many. */
#pragma once

#include "model/distribution-counts.h"
#include "rank/alignment-counts.h"
#include "rank/pairs.h"

typedef struct PskPairFeatures PskPairFeatures;

/* Counts what the corpus says, pooled with `prior`, which may be NULL. The table is finished, and
 * its supports' strengths are their links' probabilities. Keeps the pointers, and uses up
 * `distribution`. */
PskPairFeatures *psk_pair_features_new(const PskPairTable *pairs, const PskAlignmentCounts *aligned,
                                       PskDistributionCounts *distribution, const PskPrior *prior,
                                       const PskTask *task, GError **error);
void psk_pair_features_free(PskPairFeatures *features);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairFeatures, psk_pair_features_free)

/* Gives a new prior the pairings and the number of candidates. */
void psk_pair_features_fill_prior(const PskPairFeatures *features, PskPrior *prior);

/* Turns the sums (rank/pair-sums.h) of the pair with that index into its features. Threads may do
 * so side by side. */
void psk_pair_features_fill(const PskPairFeatures *self, guint index, float *features);

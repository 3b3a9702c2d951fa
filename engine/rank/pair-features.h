/* The features of a pair: the means of its events' graph features, what the joint and the pairwise
 * model made of them, Chirps's counts, and what the whole corpus says of its verbs. Most pairs rest
 * on one event, but their verbs have met in many. */
#pragma once

#include "model/prior.h"
#include "rank/pairs.h"

typedef struct PskPairFeatures PskPairFeatures;

/* Keeps a pointer to `pairs`, and fills it. The pairs' features belong to this object. What the
 * corpus says is pooled with `prior`, which may be NULL. */
PskPairFeatures *psk_pair_features_new(PskPairTable *pairs, const PskPrior *prior);
void psk_pair_features_free(PskPairFeatures *features);

/* Takes events that have their graph, in the order of their days, and then the finish. */
void psk_pair_features_add_event(PskPairFeatures *features, const PskEvent *event);
void psk_pair_features_finish(PskPairFeatures *features);

/* Gives a new prior the pairings and the number of candidates. */
void psk_pair_features_fill_prior(const PskPairFeatures *features, PskPrior *prior);

/* Completes the features of the pair with that index, once. Threads may do so side by side. */
void psk_pair_features_fill(const PskPairFeatures *features, guint index,
                            const PskPairTable *aligned, const PskDistribution *distribution);

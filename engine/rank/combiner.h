/* The combined method: one calibrated confidence for each pair.
 *
 * Every two phrases of an event are a candidate, whatever the joint model made of them. A pair's
 * features are its events' graph features, the two models' verdicts on them, Chirps's counts, and
 * what the whole corpus says of its verbs: most pairs rest on one event, but their verbs have met
 * in many. model/forest.h turns the features into the confidence. */
#pragma once

#include "base/task.h"
#include "model/forest.h"
#include "rank/distribution.h"
#include "rank/pairs.h"

typedef struct PskCombiner PskCombiner;

/* Keeps a pointer to `pairs`, and fills it. */
PskCombiner *psk_combiner_new(PskPairTable *pairs);
void psk_combiner_free(PskCombiner *combiner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCombiner, psk_combiner_free)

/* The event has its graph and assignment. `frames` has one for each phrase. `probability` is the
 * pairwise classifier's for the link. */
void psk_combiner_add(PskCombiner *combiner, const PskEvent *event, const PskFrame *frames,
                      const PskLink *link, float probability);

/* Sets every pair's features, which belong to the combiner, its score and its confidence. */
gboolean psk_combiner_weigh(PskCombiner *combiner, const PskPairTable *chirps,
                            const PskDistribution *distribution, const PskForest *forest,
                            const PskTask *task, GError **error);

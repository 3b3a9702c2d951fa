/* The combined method: one calibrated confidence for each pair.
 *
 * Every two phrases of an event are a candidate, whatever the joint model made of them. A pair's
 * features are its events' graph features, the two models' verdicts on them, Chirps's counts, and
 * what the whole corpus says of its verbs: most pairs rest on one event, but their verbs have met
 * in many. model/forest.h turns the features into the confidence. */
#pragma once

#include "core/task.h"
#include "model/forest.h"
#include "rank/distribution.h"
#include "rank/pairs.h"

typedef struct PskEvidence PskEvidence;

/* Keeps a pointer to `pairs`, and fills it. */
PskEvidence *psk_evidence_new(PskPairTable *pairs);
void psk_evidence_free(PskEvidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEvidence, psk_evidence_free)

/* The event has its graph and assignment. `frames` has one for each phrase. `probability` is the
 * pairwise classifier's for the link. */
void psk_evidence_add(PskEvidence *evidence, const PskEvent *event, const PskFrame *frames,
                      const PskLink *link, float probability);

/* Sets every pair's features, which belong to the evidence, its score and its confidence. */
gboolean psk_evidence_weigh(PskEvidence *evidence, const PskPairTable *chirps,
                            const PskDistribution *distribution, const PskForest *forest,
                            const PskTask *task, GError **error);

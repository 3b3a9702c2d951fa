/* What a method makes of one group of claims. Threads may judge groups side by side. */
#pragma once

#include "model/features/features.h"
#include "model/inference.h"

/* It no longer needs the claims. */
typedef struct {
    PskEvent *event;
    PskLink *links;
    guint n_links;
    PskFrame *frames;     /* for each phrase, where the event has a graph */
    float *probabilities; /* the pairwise classifier's for each link, likewise */
} PskVerdict;

void psk_verdict_clear(PskVerdict *verdict);

/* An event with its graph and the method's assignment. */
PskVerdict psk_verdict_decide(const PskGroup *group, const PskFeatureSources *sources,
                              const PskWeights *weights, PskMethodKind method, PskSolver *solver);

/* An event with every phrase and no graph, for Chirps. Its spike is measured if `sources` is given.
 */
PskVerdict psk_verdict_align(const PskGroup *group, const PskFeatureSources *sources);

/* Makes an event of a group. Threads may do so side by side, each with its own solver. */
#pragma once

#include "model/features/features.h"
#include "rank/method.h"

/* With its graph, its assignment, and the links between phrases that do not conflict. */
PskEvent *psk_decide_event(const PskFeatureSources *sources, PskMethod method,
                           const PskWeights *weights, PskSolver *solver, const GArray *group);

/* Of a group of Chirps's alignment. It may be left without links. */
PskEvent *psk_make_aligned_event(const PskFeatureSources *sources, PskMethod method,
                                 const GArray *group);

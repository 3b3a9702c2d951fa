/* A model's answers to labelled events, at its own threshold and at every other. */
#pragma once

#include "model/factors.h"
#include "model/learn/tally.h"

typedef struct {
    const PskLabel *label;
    PskFactors factors;
} PskTrialEvent;

typedef struct {
    PskModelKind model;
    GArray *events; /* PskTrialEvent */
} PskTrial;

PskTrial *psk_trial_new(PskModelKind model);
void psk_trial_free(PskTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTrial, psk_trial_free)

/* Scores matched event labels. Each call may bring other weights, as the folds do. */
void psk_trial_add(PskTrial *trial, const GPtrArray *labels, const PskVector *weights,
                   const PskInferenceOptions *options);

/* A PskClusterTally for each event, and their sum. A threshold of 0 decides as mining does. */
GArray *psk_trial_tally_each(const PskTrial *trial, double threshold);
PskClusterTally psk_trial_tally(const PskTrial *trial, double threshold);

typedef struct {
    double threshold; /* to be taken off the score of every pair of phrases */
    PskClusterTally tally;
} PskOperatingPoint;

/* The PskOperatingPoint of falling thresholds, at each of which the events are decided anew. The
 * paper draws its curves by sorting fixed clusters by their objective. But that grows with the
 * square of a cluster's size, and so puts the largest first rather than the surest. */
GArray *psk_trial_sweep(const PskTrial *trial);

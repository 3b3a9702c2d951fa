/* Trains the models of events, and collects their answers to labelled events.
 *
 * Each model and its threshold are trained anew: by five-fold cross-validation on the training
 * part, and on all of that part for the test part. No answer comes from the shipped weights. */
#pragma once

#include "base/task.h"
#include "evaluate/report.h"
#include "model/learn/trial.h"

/* An event is busy if its arguments were in the news together on this share of the recent days. */
#define PSK_BUSY_PRESENCE 0.5

/* The paper's Table 1 has those up to PSK_SYSTEM_FULL, and its ablations the next three. */
typedef enum {
    PSK_SYSTEM_PAIRWISE,
    PSK_SYSTEM_TEXT_ONLY,
    PSK_SYSTEM_FULL,
    PSK_SYSTEM_NO_SPIKE,
    PSK_SYSTEM_NO_TENSE,
    PSK_SYSTEM_NO_DISCOURSE,
    /* The full model from the shipped labels alone. It comes with PSK_SYSTEM_FULL, where there are
     * both shipped labels and the user's. */
    PSK_SYSTEM_SHIPPED,
    PSK_N_SYSTEMS,
} PskSystem;

const char *psk_system_get_name(PskSystem system);

/* The events that are scored: each PskPart, and the busy ones among the training part. */
enum { PSK_PART_BUSY = PSK_PART_TEST + 1, PSK_N_SCORED_PARTS };

/* A system that was not run has NULLs. */
typedef struct {
    GPtrArray *labels[PSK_N_SCORED_PARTS];
    PskTrial *trials[PSK_N_SCORED_PARTS][PSK_N_SYSTEMS];
    GArray *sweeps[PSK_N_SCORED_PARTS][PSK_N_SYSTEMS]; /* from psk_trial_sweep() */
} PskExperiment;

/* Runs the systems from `first` to `last`, on the training part or on all parts. Give it zeros,
 * and clear it whether or not it fails. */
gboolean psk_experiment_run(PskExperiment *experiment, const PskLabels *labels, PskMethod method,
                            PskSystem first, PskSystem last, gboolean on_all_parts,
                            const PskTask *task, GError **error);
void psk_experiment_clear(PskExperiment *experiment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskExperiment, psk_experiment_clear)

/* Adds the system's cross-validated precision against recall. */
void psk_experiment_add_curve(const PskExperiment *experiment, PskSystem system,
                              PskClusterView view, PskCurveSet *set);

/* Which weights a mine uses. One rule serves the CLI, the viewer and the library, and holds for
 * the weights of events and for those of pairs, each by itself:
 *
 *   1. What the user chose last: a file, whose contents the project keeps, or the shipped weights.
 *   2. Without such a choice, weights learned from the shipped labels and the project's. They are
 *      kept until the project's labels change, or more of them are found in its result.
 *   3. Without labels either, the shipped weights. */
#pragma once

#include "base/task.h"
#include "model/forest.h"
#include "model/weights.h"
#include "pipeline/project.h"
#include "rank/method.h"

typedef enum {
    PSK_WEIGHTS_NONE, /* as a choice: as before; in a report: the method has no such weights */
    PSK_WEIGHTS_SHIPPED,
    PSK_WEIGHTS_LEARNED,
    PSK_WEIGHTS_FROM_FILE,
} PskWeightsOrigin;

/* The project remembers it. Zeros change nothing. */
typedef struct {
    char *events;            /* a file of weights for the models of events */
    char *pairs;             /* one for the combined method's classifier */
    PskWeightsOrigin others; /* where no file is named: shipped or learned */
} PskWeightsChoice;

typedef struct {
    PskWeightsOrigin origin;
    guint n_labels;      /* the project's, without those held out */
    guint n_labels_used; /* in learning */
} PskWeightsUse;

typedef struct {
    PskWeights *weights;
    PskForest *forest;
    PskWeightsUse events;
    PskWeightsUse pairs;
    gboolean is_retrained; /* by this call */
} PskModels;

void psk_models_clear(PskModels *models);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskModels, psk_models_clear)

/* Fails if a file cannot be used. */
gboolean psk_weights_choice_check(const PskWeightsChoice *choice, GError **error);

/* Saves the choice. At a method's first mine since version 0.1.0, the weights that its result was
 * mined with count as chosen. */
gboolean psk_project_choose_weights(PskProject *project, PskMethod method,
                                    const PskWeightsChoice *choice, const PskTask *task,
                                    GError **error);

/* Applies the rule, and trains if need be. Clear the models whether or not it fails. */
gboolean psk_project_load_models(PskProject *project, PskMethod method, PskModels *models,
                                 const PskTask *task, GError **error);

/* Such as "Weights for events: learned with 16 of the project's 17 labels." NULL for none. */
char *psk_weights_use_describe(PskWeightsUse events, PskWeightsUse pairs);

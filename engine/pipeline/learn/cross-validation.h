/* How good the models of events are with a project's labels: five-fold cross-validation, reduced
 * to the few figures and curves that someone who labels wants to watch. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "evaluate/report.h"
#include "pipeline/project.h"

enum { PSK_N_HEADLINE_FIGURES = 4 };

typedef struct {
    guint n_events;
    /* The joint model's precision, recall, diverse precision and diverse recall. */
    PskShare figures[PSK_N_HEADLINE_FIGURES];
    PskReport *report; /* NULL until it has been run */
} PskValidation;

void psk_validation_clear(PskValidation *validation);

/* `now` is from the shipped labels and the project's. `baseline`, unless NULL, is from the shipped
 * ones alone; it stays empty if they are too few, or all there is. */
gboolean psk_project_cross_validate(PskProject *project, PskMethod method, PskValidation *now,
                                    PskValidation *baseline, const PskTask *task, GError **error);

/* Of PskCurve: precision against recall for each method, or else for the full model and then
 * each ablation. */
const GArray *psk_validation_get_curves(const PskValidation *validation, gboolean of_methods,
                                        gboolean diverse);

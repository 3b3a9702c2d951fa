/* How good the models of events are with a project's labels: five-fold cross-validation, reduced
 * to the few figures and curves that someone who labels wants to watch. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "evaluate/report.h"
#include "pipeline/project.h"

/* What the joint model is set beside. The first is much the quickest. */
typedef enum {
    PSK_COMPARE_LABELS,     /* itself without the project's labels, if there are any */
    PSK_COMPARE_METHODS,    /* the two classifiers */
    PSK_COMPARE_HEURISTICS, /* itself without each heuristic */
    PSK_N_COMPARISONS,
} PskComparison;

enum { PSK_N_HEADLINE_FIGURES = 4 };

typedef struct {
    guint n_events;
    /* The joint model's precision, recall, diverse precision and diverse recall. */
    PskShare figures[PSK_N_HEADLINE_FIGURES];
    /* The same on the same events, had it learned from the shipped labels alone; or NANs. */
    double baseline[PSK_N_HEADLINE_FIGURES];
    PskReport *report; /* holds the curves */
} PskValidation;

void psk_validation_clear(PskValidation *validation);

/* On the shipped labels and the project's. */
gboolean psk_project_cross_validate(PskProject *project, PskMethod method, PskComparison comparison,
                                    PskValidation *validation, const PskTask *task, GError **error);

/* Of PskCurve: precision against recall for each model that was compared. */
const GArray *psk_validation_get_curves(const PskValidation *validation, gboolean diverse);

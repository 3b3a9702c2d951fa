/* Cross-validation of the models of events, as an errand, and what the window takes from it. */
#pragma once

#include "document/errand.h"
#include "evaluate/report.h"

/* The data of an errand whose `work` is psk_assessment_work(). */
typedef struct {
    gboolean needs_baseline;
    PskReport
        *baseline;     /* from the shipped labels alone; NULL if they are too few or all there is */
    PskReport *report; /* from those and the project's */
    guint n_events;
} PskAssessment;

gboolean psk_assessment_work(PskErrand *errand, GError **error);

enum { PSK_N_HEADLINE_FIGURES = 4 };

/* The joint model's precision, recall, diverse precision and diverse recall, by `index`. */
PskShare psk_report_get_headline_figure(const PskReport *report, guint index);

const PskCurveSet *psk_report_find_curves(const PskReport *report, const char *key);

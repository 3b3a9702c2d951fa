/* Logistic regression with a ridge penalty, and with signs that weights must keep. */
#pragma once

#include "model/sigmoid.h"

#include <glib.h>
#include <math.h>

typedef struct {
    guint n_rows;
    guint n_columns;
    const float *values;      /* row by row */
    const float *targets;     /* from 0 to 1 */
    const float *importances; /* how much each row counts, or NULL for 1 */
    const gint8 *signs;       /* for each column +1, -1 or 0 for either; or NULL */
    double penalty;           /* on half the squared weights of standardized columns */
} PskLogisticProblem;

/* Fills in a weight for each column, 0 for a constant one, and returns the intercept. */
double psk_logistic_fit(const PskLogisticProblem *problem, double *weights);

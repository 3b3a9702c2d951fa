/* The AUC, log loss and calibration of the combined method's classifier on labelled pairs. It
 * is trained anew, so no pair is scored by a forest that has seen it.
 *
 * The figures are of the labelled pairs, however those were drawn. For the precision of a release,
 * judge a sample of its ranking: see evaluate/samples.h. */
#pragma once

#include "base/task.h"
#include "evaluate/report.h"

/* Adds the tables "pairs", "calibration" and, where there is a test part, "calibration_test", and
 * the curves "pairs" and "calibration". */
gboolean psk_evaluate_pairs(PskReport *report, const PskLabels *labels, const PskTask *task,
                            GError **error);

/* The experiments of Zhang and Weld (2013), section 5.2, on labelled events.
 *
 * Each model and its threshold are trained anew: by five-fold cross-validation on the training
 * part, and on all of that part for the test part. No figure comes from the shipped weights. */
#pragma once

#include "base/task.h"
#include "evaluate/report.h"

/* An event is busy if its arguments were in the news together on this share of the recent days. */
#define PSK_BUSY_PRESENCE 0.5

/* Adds the tables "events" (the paper's Table 1), "events_test" where there is a test part,
 * "ablations", and "ablations_busy" where there are busy events; and the curves "methods",
 * "methods-diverse", "ablations" and "ablations-diverse" (its Figure 4). */
gboolean psk_evaluate_events(PskReport *report, const PskLabels *labels, PskMethod method,
                             const PskTask *task, GError **error);

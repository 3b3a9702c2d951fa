/* The experiments of Zhang and Weld (2013), section 5.2, as tables and curves. */
#pragma once

#include "evaluate/experiment.h"

/* Adds the tables "events" (the paper's Table 1), "events_test" where there is a test part,
 * "ablations", and "ablations_busy" where there are busy events; and the curves "methods",
 * "methods-diverse", "ablations" and "ablations-diverse" (its Figure 4). */
gboolean psk_evaluate_events(PskReport *report, const PskLabels *labels, PskMethod method,
                             const PskTask *task, GError **error);

/* How a resource grew, week by week: Figure 2(b) of Shwartz, Stanovsky and Dagan (2017).
 *
 * It is computed from the present ranking: a pair counts from the day of its first event. */
#pragma once

#include "core/pair.h"
#include "evaluate/report.h"

/* Adds the table and the curves "growth", for the PskPairs of those days. A week's precision is
 * over the pairs found up to that week that have a label drawn from the same method. */
void psk_evaluate_growth(PskReport *report, const GArray *pairs, PskDate first_day,
                         PskDate last_day, PskMethod method, const PskLabels *labels);

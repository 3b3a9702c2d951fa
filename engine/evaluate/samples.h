/* The precision of judged samples, band by band. Each figure describes the result that the sample
 * was drawn from, not the current one. */
#pragma once

#include "evaluate/report.h"

/* Adds the table "samples" if there are drawn pairs, which covers ranks, confidences and Chirps's
 * score bins alike, and "clusters" (Table 2 of Zhang and Weld, 2013) if there are drawn clusters.
 */
void psk_evaluate_samples(PskReport *report, const PskLabels *labels);

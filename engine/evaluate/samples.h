/* The precision of judged samples, band by band. Each figure is of the result that the sample was
 * drawn from, as it stood then. */
#pragma once

#include "evaluate/report.h"

/* Adds the table "samples" if there are drawn pairs, which covers ranks, confidences and Chirps's
 * score bins alike, and "clusters" (Table 2 of Zhang and Weld, 2013) if there are drawn clusters.
 */
void psk_evaluate_samples(PskReport *report, const PskLabels *labels);

/* Keeps a user's few labels from moving a model further than they warrant.
 *
 * Training anew moves the weights by chance about as much whatever labels were added, since the
 * order of the examples, the trees' draws and the threshold all change. What the new labels teach
 * grows with their number. So the weights go only a share of the way from the old to the new, and
 * that share grows with the labels. This also keeps the confidences calibrated, which were fitted
 * to the shipped event models. */
#pragma once

#include "model/forest.h"
#include "model/weights.h"

/* That share, for selected labels. It is 1 unless some are shipped and some the user's. */
double psk_labels_get_own_share(const GPtrArray *labels);

/* The shipped ones among selected labels. */
GPtrArray *psk_labels_select_shipped(const GPtrArray *labels);

/* learned = base + share * (learned - base) */
void psk_vector_shrink(PskVector *learned, const PskVector *base, double share);

/* The same for the log-odds of two forests' confidences. Scores keep the scale of `base`.
 * `comment` heads the new forest's text. */
PskForest *psk_forest_shrink(const PskForest *learned, const PskForest *base, double share,
                             const char *comment, GError **error);

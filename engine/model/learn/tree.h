/* Grows one regression tree of a boosted forest, by second-order gains over binned values (Chen
 * and Guestrin, 2016). Each node sees a random part of the features and of their thresholds, as in
 * extremely randomized trees: on a few thousand noisy labels that smooths the sum of the trees. */
#pragma once

#include "model/forest.h"

enum { PSK_MOST_BINS = 32 };

/* The training values, as the bins between their quantiles. */
typedef struct {
    guint n_rows;
    guint n_features;
    guint n_edges[PSK_N_PAIR_FEATURES];
    float edges[PSK_N_PAIR_FEATURES][PSK_MOST_BINS]; /* bin b holds the values up to edge b */
    guint8 bins[];                                   /* row by row */
} PskBins;

/* `values` has `n_features` to a row. Free the result with g_free(). */
PskBins *psk_bins_new(const float *values, guint n_rows, guint n_features);

/* The loss's first and second derivatives by a score, or their sums. */
typedef struct {
    double gradient;
    double hessian;
} PskSlope;

/* `slopes` has one for each row of `bins`; `rows` names those to use, and is reordered. The tree
 * never falls as a feature of sign +1 rises, and never rises with one of sign -1. Its leaves are
 * Newton steps times `rate`. */
PskTree psk_tree_grow(const PskBins *bins, const gint8 *signs, const PskSlope *slopes, guint *rows,
                      guint n_rows, double rate, GRand *random);

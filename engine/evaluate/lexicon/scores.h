/* Measures of a system's scores against gold ones. Each is NAN where it is not defined. Items with
 * equal scores are never parted by a threshold. */
#pragma once

#include <glib.h>

typedef struct {
    double score;
    double gold; /* a similarity, or 1 for true and 0 for false */
} PskScored;

double psk_scores_pearson(const PskScored *items, guint n);
double psk_scores_spearman(const PskScored *items, guint n);

/* Of calling true all items from a threshold up. */
typedef struct {
    guint n_called;
    guint n_right; /* of those */
    guint n_true;
    guint n_agreeing; /* of all items */
} PskCalls;

PskCalls psk_scores_call(const PskScored *items, guint n, double threshold);

/* Over all thresholds. */
typedef struct {
    double average_precision;
    double auc;
    double best_accuracy;
    double recall_at_precision; /* the highest at which precision is at least the one asked for */
} PskRankingScore;

PskRankingScore psk_scores_rank(const PskScored *items, guint n, double precision);

/* The mean gap between score and truth, in ten bins of equal width, weighted by their sizes. */
double psk_scores_calibration_error(const PskScored *items, guint n);

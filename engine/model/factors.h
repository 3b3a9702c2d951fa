/* An event's graph with its weights applied: the log of every factor, and the hard constraints.
 * This is the integer program that the solvers are given, and what `explain` and the viewer show.
 *
 * Scores are whole numbers, since lp_solve misses optima on real-valued ones. */
#pragma once

#include "model/weights.h"

/* The score of a log-factor of 1. */
enum { PSK_SCORE_UNIT = 10000 };

typedef enum { PSK_PIN_NONE, PSK_PIN_FALSE, PSK_PIN_TRUE } PskPin;

/* What to change before solving. Zeros, or a NULL pointer, change nothing. */
typedef struct {
    guint families_off; /* 1 << PSK_FAMILY_SPIKE and the like */
    gboolean discourse_off;
    PskPin z;
    PskPhraseSet pinned_true;
    PskPhraseSet pinned_false;
} PskInferenceOptions;

typedef struct {
    guint n_phrases;
    gint32 event;
    gint32 unary[PSK_MOST_PHRASES];
    gint32 pairwise[PSK_MOST_PHRASES][PSK_MOST_PHRASES]; /* symmetric, 0 on the diagonal */
    const PskPhraseSet *articles;                        /* the graph's; none without discourse */
    guint n_articles;
    PskPhraseSet conflicts[PSK_MOST_PHRASES];
    PskPin z;
    PskPhraseSet pinned_true;
    PskPhraseSet pinned_false;
} PskFactors;

void psk_factors_init(PskFactors *factors, const PskGraph *graph, const PskVector *weights,
                      const PskInferenceOptions *options);

/* The weight that a feature has under the options: 0 where its family is off. */
double psk_factors_get_weight(const PskVector *weights, const PskInferenceOptions *options,
                              PskFeatureScope scope, guint feature);

/* The sum of the scores that count under an assignment. */
gint64 psk_factors_sum(const PskFactors *factors, gboolean z, PskPhraseSet y);

/* Whether an assignment keeps to the hard factors and the pins. */
gboolean psk_factors_allow(const PskFactors *factors, gboolean z, PskPhraseSet y);

static inline double psk_score_to_double(gint64 score)
{
    return (double)score / PSK_SCORE_UNIT;
}

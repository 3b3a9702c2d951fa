/* Trains the combined method's classifier, for a few thousand noisy labels.
 *
 * A ridge regression goes first, at part of its strength, and gradient-boosted trees learn what it
 * leaves. Five forests trained on four fifths each choose the number of trees, and their scores for
 * the fifths they did not see fit the words' weights and the calibration (Platt, 1999). The same
 * examples in the same order give the same forest, on any number of threads. */
#pragma once

#include "base/task.h"
#include "model/forest.h"
#include "model/learn/example.h"

/* An example for each matched pair label. Pairs with the same two heads are a group, so that "buy"
 * / "acquire" does not vouch for "agree to buy" / "acquire". Free them with g_free(). */
PskPairExample *psk_pair_examples_new(const GPtrArray *labels);

/* What is known of each feature before any label. */
typedef struct {
    gint8 signs[PSK_N_PAIR_FEATURES]; /* +1: more of it never lowers a score; -1: never raises it */
    gboolean unused[PSK_N_PAIR_FEATURES];
    PskFeatureTable features; /* zeros for a pair's */
} PskConstraints;

/* Reads "paraspike-constraints 1" and then lines of a feature's name and `+`, `-` or `unused`. A
 * NULL path is the shipped file, weights/combined.constraints. */
gboolean psk_constraints_load(PskConstraints *constraints, const char *path, GError **error);

/* `confidences`, if given, gets each example's confidence from a forest and a calibration that were
 * fitted without its fold. `comment` heads the forest's text. */
PskForest *psk_forest_train(const PskPairExample *examples, guint n_examples,
                            const PskConstraints *constraints, const char *comment,
                            double *confidences, const PskTask *task, GError **error);

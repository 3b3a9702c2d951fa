/* Trains the joint, the pairwise or the text-only model of an event, from matched event labels.
 *
 * The joint model comes from the perceptron, and the two classifiers from logistic regression on
 * the pairs within each event. Each then gets, as part of its pairwise bias, the threshold at which
 * it does best on those same labels by F(1/3): precision counts for more than recall, as in the
 * paper. */
#pragma once

#include "model/factors.h"

/* Fails where the labels are too few to learn from. */
gboolean psk_model_check_labels(const GPtrArray *labels, GError **error);

PskVector psk_model_train(PskModelKind model, const GPtrArray *labels,
                          const PskInferenceOptions *options);

/* The labels that are in the fold, or those that are not. The labels of an event lie in one. */
GPtrArray *psk_labels_split(const GPtrArray *labels, guint fold, gboolean inside);

/* Learns the joint model's weights with an averaged structured perceptron (Collins, 2002).
 *
 * We depart from section 4.3.4 of the paper in three ways. Features are standardized while it
 * learns. The rival of the gold assignment is found with a cost added for each wrong phrase, which
 * asks for a margin. And a step is no longer than that margin needs (Crammer et al., 2006), so that
 * one event of 30 phrases does not outweigh a hundred of two. */
#pragma once

#include "model/factors.h"

/* Gets the average so far. Epochs count from 1. */
typedef void (*PskEpochFunc)(guint epoch, const PskVector *weights, gpointer user_data);

/* `labels` are matched event labels. Families that `options` switches off get no weight, and its
 * pins must be empty. `after_epoch` may be NULL. */
PskVector psk_perceptron_train(const GPtrArray *labels, const PskInferenceOptions *options,
                               PskEpochFunc after_epoch, gpointer user_data);

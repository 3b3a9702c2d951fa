/* Trains on the training part of the labels: see psk_labels_select(). Where the user's labels
 * join shipped ones, the weights are shrunk toward the shipped weights: see
 * model/learn/shrinkage.h. */
#pragma once

#include "base/task.h"
#include "lexicon/rule-model.h"
#include "model/label/label.h"
#include "model/weights.h"

/* The joint model and the two classifiers. With `report_epochs`, a first run holds out a fifth of
 * the events, and the task is told its score on them after every epoch. */
PskWeights *psk_train_events(const PskLabels *labels, PskMethod method, gboolean report_epochs,
                             const PskTask *task, GError **error);

/* The combined method's classifier, under the shipped constraints. */
PskForest *psk_train_pairs(const PskLabels *labels, const PskTask *task, GError **error);

/* The classifiers of rules, from the shipped rule labels or not, and from those of `paths`, which
 * may be NULL. Clear the model whether or not it fails. */
gboolean psk_train_rules(gboolean with_shipped, char **paths, PskRuleModel *model,
                         const PskTask *task, GError **error);

/* Trains each of the two that has labels, and leaves the other NULL. Fails if neither has. */
gboolean psk_train_all(const PskLabels *labels, PskMethod method, PskWeights **weights,
                       PskForest **forest, const PskTask *task, GError **error);

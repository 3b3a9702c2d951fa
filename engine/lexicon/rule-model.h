/* The three classifiers of rules: whether the two predicates say the same, whether the rarer
 * implies the commoner, and the reverse. Each is a forest of model/forest.h, learned from rule
 * labels. */
#pragma once

#include "lexicon/rule-features.h"

typedef struct {
    PskForest *forests[PSK_N_RELATIONS];
} PskRuleModel;

void psk_rule_model_clear(PskRuleModel *model);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskRuleModel, psk_rule_model_clear)

/* Such as "rules-same.weights". */
char *psk_rule_model_dup_file_name(PskRuleRelation relation);

/* The shipped weights. Clear the model whether or not it fails. */
gboolean psk_rule_model_load(PskRuleModel *model, GError **error);

/* `labels` is an array of PskRuleLabel. Those that are held out or unanswered do not train. */
gboolean psk_rule_model_train(PskRuleModel *model, const GArray *labels, const PskTask *task,
                              GError **error);

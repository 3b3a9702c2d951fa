/* Computes the features of lexicon/rule-feature-list.h. */
#pragma once

#include "base/task.h"
#include "lexicon/pooling.h"
#include "lexicon/rule-feature-list.h"
#include "model/learn/boosting.h"
#include "text/thesaurus.h"

/* Their names, and the signs that hold for a relation's classifier. */
PskConstraints psk_rule_features_get_constraints(PskRuleRelation relation);

/* The indexes of the features that they read of a pair. */
const guint *psk_rule_features_list_inputs(guint *n_inputs);

/* Gives the PskPooled their features, which live in `arena`. The hopeless ones get none. */
gboolean psk_rule_features_fill(const GPtrArray *pooled, guint n_stories, const PskWordNet *wordnet,
                                PskThesaurus *thesaurus, PskArena *arena, const PskTask *task,
                                GError **error);

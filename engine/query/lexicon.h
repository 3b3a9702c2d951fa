/* A project's own lexicon, with the user's corrections applied.
 *
 * A rule loses the evidence of rejected pairs and of hidden entities, and goes if that leaves it
 * fewer than two stories, or if its own two templates were rejected. A sense loses a member whose
 * pair or rule with an earlier member has gone. */
#pragma once

#include "base/map.h"
#include "lexicon/lexicon.h"
#include "query/query.h"

/* It is empty for a method other than the combined one. Ranks have no gaps. */
PskLexicon *psk_query_load_lexicon(PskQuery *query, double min_confidence, GError **error);

/* The same. It also gives `rule_ids`, a map of guint64, the rule of each pair that supports one. */
PskLexicon *psk_query_load_lexicon_with_pairs(PskQuery *query, double min_confidence,
                                              PskMap *rule_ids, GError **error);

typedef struct {
    guint64 rule;
    guint64 pair;
} PskRulePair;

/* The whole lexicon. It appends a PskRulePair to `supports` for each event behind a rule. */
PskLexicon *psk_query_load_lexicon_with_supports(PskQuery *query, GArray *supports, GError **error);

/* The last step of a mine: it saves the ranking, and makes the lexicon from it. */
#pragma once

#include "lexicon/rules.h"
#include "pipeline/mine/options.h"
#include "store/generation.h"

/* `pairs` is what the method's `finish` gave. `rules` has had the events, or is NULL for a method
 * that mines no lexicon. Its senses become the clusters. The pairs lose their features. */
gboolean psk_mine_save_ranking(PskRanker *ranker, const GPtrArray *pairs, PskRuleMiner *rules,
                               PskGeneration *generation, PskMineReport *report, GError **error);

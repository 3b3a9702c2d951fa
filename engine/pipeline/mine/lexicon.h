/* The last step of the combined method: from its pairs to the lexicon, which it saves. */
#pragma once

#include "lexicon/rules.h"
#include "pipeline/mine/options.h"
#include "store/generation.h"

/* The miner has had the events, and the ranker has finished. The senses become the clusters. */
gboolean psk_mine_lexicon(PskRuleMiner *miner, const PskRanker *ranker, PskGeneration *generation,
                          PskMineReport *report, GError **error);

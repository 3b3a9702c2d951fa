/* Makes one method's result from the parsed days: it counts the corpus, runs the day pipeline,
 * lets the method rank, and writes all of it into a generation. */
#pragma once

#include "model/forest.h"
#include "pipeline/mine/options.h"
#include "store/generation.h"

/* `days` is from psk_store_list_article_days(). Counts into `report`. */
gboolean psk_mine_result(PskStore *store, const GArray *days, const PskMineOptions *options,
                         const PskWeights *weights, const PskForest *forest,
                         PskGeneration *generation, const PskTask *task, PskMineReport *report,
                         GError **error);

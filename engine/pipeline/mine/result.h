/* Makes one method's result from the parsed days: it runs the day pipeline over the days that it
 * cannot keep, lets the method rank the evidence of all, and writes it into a generation. */
#pragma once

#include "pipeline/mine/options.h"
#include "store/generation.h"

/* `days` is from psk_store_list_article_days(). Counts into `report`. */
gboolean psk_mine_result(PskStore *store, const GArray *days, const PskMineOptions *options,
                         const PskModels *models, guint64 reader_stamp, PskGeneration *generation,
                         const PskTask *task, PskMineReport *report, GError **error);

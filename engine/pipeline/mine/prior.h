/* Which prior a mine uses, and the making of a new one (model/prior.h). Only a mine without a prior
 * makes one, so a lexicon is never an input to its own making. */
#pragma once

#include "model/prior.h"
#include "pipeline/mine/options.h"
#include "store/store.h"

/* Sets the shipped lexicon's prior and a hash of it, or leaves them where the mine uses none. */
gboolean psk_mine_load_prior(const PskMineOptions *options, PskPrior **prior, guint64 *stamp,
                             GError **error);

/* Gives `prior`, which has the ranking's tables, the project's days and statistics, and packs it.
 */
GBytes *psk_mine_finish_prior(PskStore *store, PskPrior *prior, const PskTask *task,
                              GError **error);

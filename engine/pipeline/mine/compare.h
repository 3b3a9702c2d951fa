/* Mining by the distributional methods, Resolver and Cosine. */
#pragma once

#include "event/claim.h"
#include "pipeline/mine/mine.h"
#include "store/generation.h"

/* Fails unless the options' background, if any, is a project whose articles have been parsed. */
gboolean psk_compare_check(const PskMineOptions *options, GError **error);

/* Adds the events, pairs and clusters of the store's parsed days to the generation. */
gboolean psk_compare_mine(PskStore *store, const PskMineOptions *options,
                          const PskClaimRules *rules, PskGeneration *generation,
                          const PskTask *task, PskMineReport *report, GError **error);

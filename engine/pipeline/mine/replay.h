/* Gives the ranker and the rule miner the stored evidence of all days, in order. Days that were
 * kept and days that were just decided take this same way, and so give the same result. */
#pragma once

#include "lexicon/rules.h"
#include "pipeline/mine/checkpoints.h"

typedef struct {
    PskStore *store;
    PskGeneration *generation;
    const PskMinePlan *plan;
    const PskMethodClass *class;
    PskRanker *ranker;
    PskRuleMiner *rules;   /* or NULL */
    PskMineReport *report; /* for the counts of events */
} PskReplay;

gboolean psk_replay_run(const PskReplay *replay, const PskTask *task, GError **error);

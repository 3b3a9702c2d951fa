/* Goes through the days in order, with six in memory, and hands their events to the ledger. */
#pragma once

#include "pipeline/mine/ledger.h"
#include "pipeline/mine/survey.h"

typedef struct {
    PskStore *store;
    const GArray *days; /* of PskArticleDay */
    const PskMineOptions *options;
    const PskSurvey *survey;
    const PskWeights *weights;
    PskGeneration *generation; /* takes the bursts */
    PskLedger *ledger;         /* NULL to find bursts alone */
} PskSweep;

gboolean psk_sweep_run(const PskSweep *sweep, const PskTask *task, GError **error);

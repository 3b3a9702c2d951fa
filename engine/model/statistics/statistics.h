/* Corpus statistics: what is counted over many days, for the features of one event or pair. */
#pragma once

#include "base/task.h"
#include "event/usage.h"
#include "model/statistics/cooccurrence.h"
#include "model/statistics/distribution.h"
#include "model/statistics/subcategorization.h"
#include "model/statistics/verb-sequences.h"
#include "story/boilerplate.h"

typedef struct {
    PskBoilerplate *boilerplate;
    PskUsage *usage;
    PskSubcategorization *subcategorization;
    PskVerbSequences *sequences;
    PskCooccurrence *cooccurrence;
    PskDistribution *distribution;
} PskStatistics;

PskStatistics *psk_statistics_new(const PskWordNet *wordnet, GError **error);
void psk_statistics_free(PskStatistics *statistics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskStatistics, psk_statistics_free)

/* Days come in order, and then the finish. */
void psk_statistics_add_day(PskStatistics *statistics, const PskDay *day, const PskTask *task);
void psk_statistics_finish(PskStatistics *statistics);

/* What a mine has found so far. Events go straight to the store; pairs and clusters stay in memory
 * until they can be ranked. One thread uses it at a time. */
#pragma once

#include "model/forest.h"
#include "pipeline/mine/mine.h"
#include "pipeline/mine/verdict.h"
#include "rank/distribution.h"
#include "store/generation.h"

typedef struct PskFindings PskFindings;

/* Keeps the pointers, and counts into `report`. */
PskFindings *psk_findings_new(const PskMineOptions *options, PskGeneration *generation,
                              PskMineReport *report);
void psk_findings_free(PskFindings *findings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskFindings, psk_findings_free)

/* One day's arrays of PskVerdict, from psk_verdict_decide() and from psk_verdict_align(). Days come
 * in order. Where two events of a day have one id, the later is given another. */
gboolean psk_findings_add_day(PskFindings *findings, GArray *decided, GArray *aligned,
                              GError **error);

/* Ranks, clusters and writes. `n_days_collected` runs from the corpus's first day to its last. */
gboolean psk_findings_publish(PskFindings *findings, const PskDistribution *distribution,
                              const PskForest *forest, guint n_days_collected, const PskTask *task,
                              GError **error);

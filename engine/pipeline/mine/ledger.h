/* What a mine has found so far. Events go straight to the store; pairs and clusters stay in memory
 * until they can be ranked. One thread uses it at a time. */
#pragma once

#include "model/forest.h"
#include "pipeline/mine/mine.h"
#include "pipeline/mine/verdict.h"
#include "rank/distribution.h"
#include "store/generation.h"

typedef struct PskLedger PskLedger;

/* Keeps the pointers, and counts into `report`. */
PskLedger *psk_ledger_new(const PskMineOptions *options, PskGeneration *generation,
                          PskMineReport *report);
void psk_ledger_free(PskLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLedger, psk_ledger_free)

/* One day's arrays of PskVerdict, from psk_verdict_decide() and from psk_verdict_align(). Days come
 * in order. Where two events of a day have one id, the later is given another. */
gboolean psk_ledger_add_day(PskLedger *ledger, GArray *decided, GArray *aligned, GError **error);

/* Ranks, clusters and writes. `days` is an array of PskArticleDay. */
gboolean psk_ledger_publish(PskLedger *ledger, const PskDistribution *distribution,
                            const PskForest *forest, const GArray *days, const PskTask *task,
                            GError **error);

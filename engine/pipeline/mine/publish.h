/* Writes a method's ranked pairs and clusters into its generation. */
#pragma once

#include "pipeline/mine/mine.h"
#include "store/generation.h"

/* Arrays of PskPair and of PskCluster, best first. Counts them into `report`. */
gboolean psk_publish(PskGeneration *generation, const GPtrArray *pairs, const GPtrArray *clusters,
                     const PskTask *task, PskMineReport *report, GError **error);

/* Says in words where an event's graph and the ranking differ on a pair, and why. */
#pragma once

#include "query/verdicts.h"

/* The text holds templates. `ranked` is NULL for a pair that the ranking lacks. Gives NULL where
 * the pair is ranked and the graph agrees, or where there is no graph to ask. */
char *psk_verdicts_dup_text(const PskVerdicts *verdicts, const PskPair *ranked);

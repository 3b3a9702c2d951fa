/* The indexes of the latest days, which is all that a spike on the last two of them depends on. */
#pragma once

#include "story/spike.h"

typedef struct PskHistory PskHistory;

PskHistory *psk_history_new(void);
void psk_history_free(PskHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskHistory, psk_history_free)

/* Takes the index. Days come in order. */
void psk_history_add(PskHistory *history, PskDayIndex *index);

/* `sets` holds sets of PskTerm, and an article counts if it holds any one of them. A day that is
 * not held gives zeros. Threads may share these three. */
PskTally psk_history_tally(const PskHistory *history, PskDate day, const GPtrArray *sets);
PskSpike psk_history_measure(PskHistory *history, PskDate day, const GPtrArray *sets);

/* Those articles, as psk_day_index_find() gives them. The day must be held. */
GArray *psk_history_find(const PskHistory *history, PskDate day, const GPtrArray *sets);

/* NULL for a day that is not held. */
const PskDayIndex *psk_history_get_index(const PskHistory *history, PskDate day);

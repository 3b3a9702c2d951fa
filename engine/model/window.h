/* The statistics of the latest days. Events draw on these alone, so no later day changes them, and
 * the cost of a day does not grow with the corpus. */
#pragma once

#include "model/prior.h"

typedef struct PskStatisticsWindow PskStatisticsWindow;

/* The days are pooled with `prior`, which may be NULL. */
PskStatisticsWindow *psk_statistics_window_new(PskStatisticsUse use, const PskPrior *prior);
void psk_statistics_window_free(PskStatisticsWindow *window);

/* Adds a day's packed counts, and drops those of more than PSK_HISTORY_DAYS before it. Days come in
 * order. Fails if the counts are damaged. */
gboolean psk_statistics_window_add(PskStatisticsWindow *window, PskDate day, GBytes *counts,
                                   GError **error);

/* The statistics, which hold until the next day is added. */
const PskStatistics *psk_statistics_window_finish(PskStatisticsWindow *window);

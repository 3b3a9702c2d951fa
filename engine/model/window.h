/* The statistics of the latest days. Events draw on these alone, so no later day changes them, and
 * the cost of a day does not grow with the corpus. */
#pragma once

#include "model/statistics/statistics.h"

typedef struct PskWindow PskWindow;

PskWindow *psk_window_new(PskStatisticsUse use);
void psk_window_free(PskWindow *window);

/* Adds a day's packed counts, and drops those of more than PSK_HISTORY_DAYS before it. Days come in
 * order. The statistics hold until the next call; NULL if the counts are damaged. */
const PskStatistics *psk_window_advance(PskWindow *window, PskDate day, GBytes *counts,
                                        GError **error);

/* Adds up the counts of model/statistics/distribution.h over all days, pooled with a prior's as in
 * model/pool.h. Most keys occur on one day only and are then of no use, so no table of all keys is
 * made: the days' sorted counts are merged, a range of keys at a time. */
#pragma once

#include "model/prior.h"

typedef struct PskDistributionCounts PskDistributionCounts;

/* Keeps the pointer, which may be NULL. */
PskDistributionCounts *psk_distribution_counts_new(const PskPrior *prior);
void psk_distribution_counts_free(PskDistributionCounts *counts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDistributionCounts, psk_distribution_counts_free)

/* `bytes` is from psk_statistics_count_day(). Fails if it is damaged. */
gboolean psk_distribution_counts_add_day(PskDistributionCounts *counts, PskDate date, GBytes *bytes,
                                         GError **error);

/* Uses up one table's counts. Threads may take different tables side by side. */
PskContextVectors *psk_distribution_counts_finish(PskDistributionCounts *counts, guint table);

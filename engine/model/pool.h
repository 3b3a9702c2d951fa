/* Pools a project's counts with a prior's. Without a prior it only adds them up.
 *
 * The prior lists the days that it was counted on. A project's counts of other days are added to
 * it. Of the listed days a project may hold the same articles, some of them or other ones, so there
 * each key gets the greater of the two counts: no article counts twice, and no count falls below
 * the project's own. Pooled counts do not depend on the order in which days are added. */
#pragma once

#include "model/prior.h"

typedef struct PskPool PskPool;

/* Keeps the pointer, which may be NULL. */
PskPool *psk_pool_new(const PskPrior *prior);
void psk_pool_free(PskPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPool, psk_pool_free)

/* A new table of counts that starts as the prior's. A pool makes each table once. */
PskMap *psk_pool_make_table(PskPool *pool, guint table);
void psk_pool_add(PskPool *pool, guint table, PskDate date, guint64 key, PskCount count);

/* A hint that the key will soon be added. */
void psk_pool_prefetch(const PskPool *pool, guint table, guint64 key);

/* From now on the pool keeps these sums of a table of pairings right. */
void psk_pool_keep_sums(PskPool *pool, guint table, PskAssociations *sums);

/* As psk_statistics_new() and psk_statistics_add(), with tables of the pool. */
PskStatistics *psk_pool_make_statistics(PskPool *pool, PskStatisticsUse use);
gboolean psk_pool_add_day(PskPool *pool, PskDate date, GBytes *counts, int times, GError **error);

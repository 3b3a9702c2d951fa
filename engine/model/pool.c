#include "model/pool.h"

struct PskPool {
    const PskPrior *prior;
    PskMap *tables[PSK_N_PRIOR_TABLES]; /* their maker's caller owns them */
    PskMap *shared[PSK_N_PRIOR_TABLES]; /* the project's own counts of the prior's days */
    PskAssociations *sums[PSK_N_PRIOR_TABLES];
};

PskPool *psk_pool_new(const PskPrior *prior)
{
    PskPool *pool = g_new0(PskPool, 1);
    pool->prior = prior;
    return pool;
}

void psk_pool_free(PskPool *pool)
{
    for (guint table = 0; table < PSK_N_PRIOR_TABLES; table++)
        g_clear_pointer(&pool->shared[table], psk_map_free);
    g_free(pool);
}

static PskMap *start_table(PskPool *pool, guint table, PskMap *counts)
{
    const PskMap *known = pool->prior ? pool->prior->tables[table] : NULL;
    if (known && psk_map_get_size(known) > 0) {
        pool->shared[table] = psk_counts_new();
        gsize cursor = 0;
        guint64 key;
        for (const PskCount *count; (count = psk_map_next(known, &cursor, &key));)
            *psk_counts_at(counts, key) = *count;
    }
    return pool->tables[table] = counts;
}

PskMap *psk_pool_make_table(PskPool *pool, guint table)
{
    return start_table(pool, table, psk_counts_new());
}

PskStatistics *psk_pool_make_statistics(PskPool *pool, PskStatisticsUse use)
{
    PskStatistics *statistics = psk_statistics_new(use);
    for (guint table = 0; table < PSK_N_COUNTS; table++)
        if (statistics->counts[table])
            start_table(pool, table, statistics->counts[table]);
    return statistics;
}

void psk_pool_keep_sums(PskPool *pool, guint table, PskAssociations *sums)
{
    pool->sums[table] = sums;
}

static void set_count(PskPool *pool, guint table, guint64 key, PskCount *count, PskCount value)
{
    if (pool->sums[table])
        psk_associations_update(pool->sums[table], key, *count, value);
    *count = value;
}

static gboolean is_shared(const PskPool *pool, guint table, PskDate date)
{
    return pool->shared[table] && psk_map_find(pool->prior->days, (guint64)date);
}

/* Adds to `own`, and returns how much that raises the greater of it and `known`. Counts wrap
 * around, so a fall is a rise too. */
static guint32 raise_to(guint32 *own, guint32 added, guint32 known)
{
    guint32 before = MAX(*own, known);
    *own += added;
    return MAX(*own, known) - before;
}

/* What the project counts beyond the prior's entries may be what the prior pruned, so it is taken
 * from the remainders for as long as they last. */
static void take_from_remainders(PskPool *pool, guint table, guint64 pairing, guint32 weight)
{
    for (guint side = 0; side < 2; side++) {
        guint64 key = psk_prior_get_remainder_key(pairing, side);
        guint32 remainder = psk_counts_get(pool->prior->tables[table], key).weight;
        if (remainder == 0)
            continue;
        guint32 taken = psk_counts_at(pool->shared[table], key)->weight += weight;
        PskCount *count = psk_counts_at(pool->tables[table], key);
        set_count(pool, table, key, count, (PskCount){count->n, remainder - MIN(remainder, taken)});
    }
}

static void add(PskPool *pool, guint table, gboolean on_shared_day, guint64 key, PskCount count)
{
    if (on_shared_day) {
        PskCount known = psk_counts_get(pool->prior->tables[table], key);
        PskCount *own = psk_counts_at(pool->shared[table], key);
        count = (PskCount){raise_to(&own->n, count.n, known.n),
                           raise_to(&own->weight, count.weight, known.weight)};
        if (count.weight && psk_prior_holds_pairings(table))
            take_from_remainders(pool, table, key, count.weight);
    }
    PskCount *sum = psk_counts_at(pool->tables[table], key);
    set_count(pool, table, key, sum, (PskCount){sum->n + count.n, sum->weight + count.weight});
}

void psk_pool_add(PskPool *pool, guint table, PskDate date, guint64 key, PskCount count)
{
    add(pool, table, is_shared(pool, table, date), key, count);
}

void psk_pool_prefetch(const PskPool *pool, guint table, guint64 key)
{
    psk_map_prefetch(pool->tables[table], key);
    if (pool->shared[table] && psk_map_get_size(pool->shared[table]) > 0) {
        psk_map_prefetch(pool->prior->tables[table], key);
        psk_map_prefetch(pool->shared[table], key);
    }
}

/* As psk_unpack_counts(), it fetches a batch of slots before it adds to any. */
static void add_table(PskPool *pool, guint table, PskDate date, PskUnpacker *unpacker, int times)
{
    gboolean on_shared_day = is_shared(pool, table, date);
    enum { BATCH = 16 };
    guint64 key = 0;
    for (guint left = psk_unpack_count(unpacker), n; (n = MIN(left, BATCH)) > 0; left -= n) {
        guint64 keys[BATCH];
        PskCount counts[BATCH];
        for (guint i = 0; i < n; i++) {
            counts[i] = psk_unpack_next_count(unpacker, &key);
            keys[i] = key;
            psk_pool_prefetch(pool, table, key);
        }
        for (guint i = 0; i < n; i++)
            add(pool, table, on_shared_day, keys[i],
                (PskCount){(guint32)times * counts[i].n, (guint32)times * counts[i].weight});
    }
}

gboolean psk_pool_add_day(PskPool *pool, PskDate date, GBytes *counts, int times, GError **error)
{
    PskUnpacker tables[PSK_N_COUNTS];
    psk_day_counts_split(counts, tables);
    for (guint table = 0; table < PSK_N_COUNTS; table++)
        if (pool->tables[table])
            add_table(pool, table, date, &tables[table], times);
    return psk_day_counts_check(tables, error);
}

#include "model/window.h"

#include "model/pool.h"
#include "story/spike.h"

typedef struct {
    PskDate date;
    GBytes *counts;
} Day;

struct PskStatisticsWindow {
    PskStatisticsUse use;
    const PskPrior *prior;
    PskPool *pool;
    PskStatistics *statistics;
    GArray *days;
    guint n_dropped; /* since the tables were new */
};

static void clear_day(gpointer day)
{
    g_bytes_unref(((Day *)day)->counts);
}

PskStatisticsWindow *psk_statistics_window_new(PskStatisticsUse use, const PskPrior *prior)
{
    PskStatisticsWindow *window = g_new(PskStatisticsWindow, 1);
    PskPool *pool = psk_pool_new(prior);
    *window = (PskStatisticsWindow){use, prior, pool, psk_pool_make_statistics(pool, use),
                                    g_array_new(FALSE, FALSE, sizeof(Day))};
    g_array_set_clear_func(window->days, clear_day);
    return window;
}

void psk_statistics_window_free(PskStatisticsWindow *window)
{
    psk_statistics_free(window->statistics);
    psk_pool_free(window->pool);
    g_array_unref(window->days);
    g_free(window);
}

/* A key whose count has gone back to 0 keeps its place in a table, so the tables are made anew now
 * and then. The days in the window have all been unpacked before. */
static void renew_tables(PskStatisticsWindow *window)
{
    psk_statistics_free(window->statistics);
    psk_pool_free(window->pool);
    window->pool = psk_pool_new(window->prior);
    window->statistics = psk_pool_make_statistics(window->pool, window->use);
    for (guint i = 0; i < window->days->len; i++) {
        const Day *kept = &g_array_index(window->days, Day, i);
        psk_pool_add_day(window->pool, kept->date, kept->counts, 1, NULL);
    }
    window->n_dropped = 0;
}

gboolean psk_statistics_window_add(PskStatisticsWindow *window, PskDate day, GBytes *counts,
                                   GError **error)
{
    while (window->days->len > 0 &&
           day - g_array_index(window->days, Day, 0).date > PSK_HISTORY_DAYS) {
        const Day *oldest = &g_array_index(window->days, Day, 0);
        psk_pool_add_day(window->pool, oldest->date, oldest->counts, -1, NULL);
        g_array_remove_index(window->days, 0);
        window->n_dropped++;
    }
    if (window->n_dropped > PSK_HISTORY_DAYS)
        renew_tables(window);
    if (!psk_pool_add_day(window->pool, day, counts, 1, error))
        return FALSE;
    g_array_append_vals(window->days, &(Day){day, g_bytes_ref(counts)}, 1);
    return TRUE;
}

const PskStatistics *psk_statistics_window_finish(PskStatisticsWindow *window)
{
    PskStatistics *statistics = window->statistics;
    if (statistics->cooccurrence) {
        psk_cooccurrence_refresh(statistics->cooccurrence);
        return statistics;
    }
    psk_statistics_finish(statistics);
    for (guint table = 0; statistics->cooccurrence && table < PSK_N_COOCCURRENCE_TABLES; table++)
        psk_pool_keep_sums(window->pool, PSK_COUNTS_COOCCURRENCE + table,
                           psk_cooccurrence_get_sums(statistics->cooccurrence, table));
    return statistics;
}

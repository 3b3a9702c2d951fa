#include "model/window.h"

#include "story/spike.h"

typedef struct {
    PskDate date;
    GBytes *counts;
} Day;

struct PskWindow {
    PskStatisticsUse use;
    PskStatistics *statistics;
    GArray *days;
    guint n_dropped; /* since the tables were new */
};

static void clear_day(gpointer day)
{
    g_bytes_unref(((Day *)day)->counts);
}

PskWindow *psk_window_new(PskStatisticsUse use)
{
    PskWindow *window = g_new(PskWindow, 1);
    *window = (PskWindow){use, psk_statistics_new(use), g_array_new(FALSE, FALSE, sizeof(Day))};
    g_array_set_clear_func(window->days, clear_day);
    return window;
}

void psk_window_free(PskWindow *window)
{
    psk_statistics_free(window->statistics);
    g_array_unref(window->days);
    g_free(window);
}

/* A key whose count has gone back to 0 keeps its place in a table, so the tables are made anew now
 * and then. The days in the window have all been unpacked before. */
static void renew_tables(PskWindow *window)
{
    psk_statistics_free(window->statistics);
    window->statistics = psk_statistics_new(window->use);
    for (guint i = 0; i < window->days->len; i++)
        psk_statistics_add(window->statistics, g_array_index(window->days, Day, i).counts, 1, NULL);
    window->n_dropped = 0;
}

const PskStatistics *psk_window_advance(PskWindow *window, PskDate day, GBytes *counts,
                                        GError **error)
{
    while (window->days->len > 0 &&
           day - g_array_index(window->days, Day, 0).date > PSK_HISTORY_DAYS) {
        psk_statistics_add(window->statistics, g_array_index(window->days, Day, 0).counts, -1,
                           NULL);
        g_array_remove_index(window->days, 0);
        window->n_dropped++;
    }
    if (window->n_dropped > PSK_HISTORY_DAYS)
        renew_tables(window);
    if (!psk_statistics_add(window->statistics, counts, 1, error))
        return NULL;
    g_array_append_vals(window->days, &(Day){day, g_bytes_ref(counts)}, 1);
    psk_statistics_finish(window->statistics);
    return window->statistics;
}

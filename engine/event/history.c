#include "event/history.h"

enum { DAYS_HELD = PSK_HISTORY_DAYS + 2 };

struct PskHistory {
    GPtrArray *indexes;
};

PskHistory *psk_history_new(void)
{
    PskHistory *history = g_new0(PskHistory, 1);
    history->indexes = g_ptr_array_new_with_free_func((GDestroyNotify)psk_day_index_free);
    return history;
}

void psk_history_free(PskHistory *history)
{
    g_ptr_array_unref(history->indexes);
    g_free(history);
}

void psk_history_add(PskHistory *history, PskDayIndex *index)
{
    if (history->indexes->len == DAYS_HELD)
        g_ptr_array_remove_index(history->indexes, 0);
    g_ptr_array_add(history->indexes, index);
}

static PskSeriesPoint make_point(const PskDayIndex *index, const GArray *terms)
{
    return (PskSeriesPoint){
        index->date,
        psk_day_index_tally(index, (const PskTerm *)(gpointer)terms->data, terms->len, 0)};
}

PskTally psk_history_tally(const PskHistory *history, PskDate day, const GArray *terms)
{
    for (guint i = history->indexes->len; i > 0; i--) {
        const PskDayIndex *index = history->indexes->pdata[i - 1];
        if (index->date == day)
            return make_point(index, terms).tally;
    }
    return (PskTally){0};
}

PskSpike psk_history_measure(const PskHistory *history, PskDate day, const GArray *terms)
{
    PskSeriesPoint series[DAYS_HELD];
    for (guint i = 0; i < history->indexes->len; i++) {
        series[i] = make_point(history->indexes->pdata[i], terms);
        if (series[i].date == day)
            return psk_spike_measure(series, i);
    }
    return (PskSpike){0};
}

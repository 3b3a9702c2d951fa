#include "bursts/chart.h"

#include "query/series.h"
#include "release/output/table.h"
#include "widgets/format.h"

enum { FEWEST_DAYS = 4, FEWEST_DAYS_AT_HOME = 15 };

static void drop_hidden(PskChart *chart, const PskQuery *query)
{
    guint n_kept = 0;
    for (guint i = 0; i < chart->n_series; i++) {
        const char *hidden = psk_query_find_hidden(query, chart->names[i][0], chart->names[i][1]);
        if (hidden)
            chart->hidden = hidden;
        else
            memmove(chart->names[n_kept++], chart->names[i], sizeof chart->names[i]);
    }
    chart->n_series = n_kept;
}

gboolean psk_chart_load(PskRequest *request, GError **error)
{
    PskChart *chart = request->data;
    PskScope scope = {.outlet = chart->scope.outlet};
    g_autoptr(PskHold) hold = psk_hold_new(request->query, error);
    if (!hold)
        return FALSE;
    drop_hidden(chart, request->query);
    for (guint i = 0; i < chart->n_series; i++) {
        const char *const *names = chart->names[i];
        GArray *days = psk_query_load_series(request->query, names[0], names[1], &scope, error);
        if (!psk_request_keep_array(request, days))
            return FALSE;
        const char *name = psk_request_keep(request, psk_dup_names(names), g_free);
        chart->series[i] = (PskPlotSeries){name, (const PskSeriesDay *)days->data, days->len};
    }
    return TRUE;
}

const PskSeriesDay *psk_chart_find_day(const PskChart *chart, guint series, PskDate date)
{
    for (guint i = 0; i < chart->series[series].n_days; i++)
        if (chart->series[series].days[i].date == date)
            return &chart->series[series].days[i];
    return NULL;
}

static gboolean is_higher(const PskSeriesDay *day, const PskSeriesDay *other)
{
    if (day->spike.is_spike != other->spike.is_spike)
        return day->spike.is_spike;
    return day->spike.is_spike ? day->spike.score > other->spike.score
                               : day->tally.articles > other->tally.articles;
}

PskDate psk_chart_find_peak(const PskChart *chart, guint series)
{
    const PskSeriesDay *peak = NULL;
    for (guint i = 0; i < chart->series[series].n_days; i++) {
        const PskSeriesDay *day = &chart->series[series].days[i];
        if (psk_scope_has_day(chart->scope, day->date) && (!peak || is_higher(day, peak)))
            peak = day;
    }
    return peak ? peak->date : 0;
}

static PskPeriod get_extent(const PskChart *chart)
{
    const PskPlotSeries *series = &chart->series[0];
    if (series->n_days == 0)
        return (PskPeriod){0};
    return (PskPeriod){series->days[0].date - 0.5, series->days[series->n_days - 1].date + 0.5};
}

static PskPeriod fit(const PskChart *chart, PskPeriod window, double fewest_days)
{
    PskPeriod extent = get_extent(chart);
    double span = MIN(MAX(window.to - window.from, fewest_days), extent.to - extent.from);
    double from = CLAMP((window.from + window.to - span) / 2, extent.from, extent.to - span);
    return (PskPeriod){from, from + span};
}

PskPeriod psk_chart_fit(const PskChart *chart, PskPeriod window)
{
    return fit(chart, window, FEWEST_DAYS);
}

PskPeriod psk_chart_get_home(const PskChart *chart)
{
    PskPeriod window = get_extent(chart);
    if (chart->scope.from)
        window.from = chart->scope.from - 0.5;
    if (chart->scope.to)
        window.to = chart->scope.to + 0.5;
    return fit(chart, window, FEWEST_DAYS_AT_HOME);
}

static void append_day(GString *table, const char *const names[2], const PskSeriesDay *day)
{
    for (guint i = 0; i < 2; i++) {
        psk_tsv_append_text(table, names[i]);
        g_string_append_c(table, '\t');
    }
    char share[G_ASCII_DTOSTR_BUF_SIZE], usual[sizeof share] = "", score[sizeof share] = "";
    g_ascii_formatd(share, sizeof share, "%.6f", (double)day->tally.articles / day->tally.total);
    if (day->spike.has_history) {
        g_ascii_formatd(usual, sizeof usual, "%.4f", day->spike.expected);
        g_ascii_formatd(score, sizeof score, "%.4f", day->spike.score);
    }
    g_string_append_printf(table, "%s\t%u\t%u\t%u\t%s\t%s\t%s\t%d\n",
                           psk_date_format(day->date).text, day->tally.articles, day->tally.outlets,
                           day->tally.total, share, usual, score, !!day->spike.is_spike);
}

void psk_chart_tabulate(const PskChart *chart, PskPeriod window, GString *table)
{
    g_string_append(table,
                    "entity\tsecond\tday\tarticles\toutlets\ttotal\tshare\tusual\tscore\tspike\n");
    for (guint series = 0; series < chart->n_series; series++)
        for (guint i = 0; i < chart->series[series].n_days; i++) {
            const PskSeriesDay *day = &chart->series[series].days[i];
            if (day->date >= window.from && day->date <= window.to)
                append_day(table, chart->names[series], day);
        }
}

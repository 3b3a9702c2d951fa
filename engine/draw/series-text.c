#include "draw/series-text.h"

#include <math.h>

enum { MOST_SPIKES_TOLD = 8 };

static const struct {
    const char *count;
    const char *share;
    const char *own_share;
} wordings[] = {
    [PSK_STEP_DAY] = {N_("Articles a day"), N_("Share of the day’s articles"),
                      N_("Share of the outlets’ own articles, by day")},
    [PSK_STEP_HOUR] = {N_("Articles an hour"), N_("Share of the hour’s articles"),
                       N_("Share of the outlets’ own articles, by hour")},
    [PSK_STEP_WEEK] = {N_("Articles a week"), N_("Share of the week’s articles"),
                       N_("Share of the outlets’ own articles, by week")},
};

const char *psk_series_name_axis(const PskSeriesPlot *plot, const PskCanvas *canvas)
{
    return psk_translate(canvas, !plot->as_share         ? wordings[plot->step].count
                                 : plot->has_own_outlets ? wordings[plot->step].own_share
                                                         : wordings[plot->step].share);
}

PskShortText psk_series_name_time(const PskSeriesDay *day, PskStep step, const PskCanvas *canvas)
{
    if (step == PSK_STEP_HOUR)
        return psk_format_time(canvas, (gint64)day->date * PSK_SECONDS_PER_DAY +
                                           (gint64)day->hour * PSK_SECONDS_PER_HOUR);
    return psk_format_days(canvas, day->date, day->date + psk_step_count_days(step) - 1);
}

void psk_series_describe_point(GString *label, const PskSeriesPlot *plot, guint series,
                               const PskSeriesDay *day, const PskCanvas *canvas)
{
    double share = (double)day->tally.articles / MAX(day->tally.total, 1);
    gboolean is_week = plot->step == PSK_STEP_WEEK;
    g_string_append_c(label, '\n');
    /* Translators: an entity, its articles, all of the day's articles, and a percentage. */
    g_string_append_printf(label, psk_translate(canvas, N_("%s: %s of %s (%s)")),
                           plot->series[series].name,
                           psk_format_number(canvas, day->tally.articles, 0).text,
                           psk_format_number(canvas, day->tally.total, 0).text,
                           psk_format_share(canvas, share, share < 0.01 ? 2 : 1).text);
    if (day->spike.has_history)
        g_string_append_printf(label, psk_translate(canvas, N_(", usually %s")),
                               psk_format_number(canvas, day->spike.expected, 1).text);
    if (day->spike.is_spike)
        g_string_append(label,
                        psk_translate(canvas, is_week ? N_(", with a spike") : N_(", a spike")));
    if (day->spike.is_thin)
        g_string_append(
            label, psk_translate(canvas, is_week ? N_(", part of a week") : N_(", a thin day")));
}

static void describe_series(GString *text, const PskPlotSeries *series, PskStep step, double from,
                            double to, const PskCanvas *canvas)
{
    const PskSeriesDay *peak = NULL;
    g_autoptr(GString) spikes = g_string_new(NULL);
    guint n_spikes = 0;
    for (guint i = 0; i < series->n_days; i++) {
        const PskSeriesDay *day = &series->days[i];
        if (psk_series_day_locate(day, step) < from || psk_series_day_locate(day, step) > to)
            continue;
        if (!peak || day->tally.articles > peak->tally.articles)
            peak = day;
        if (day->spike.is_spike && n_spikes++ <= MOST_SPIKES_TOLD)
            g_string_append_printf(
                spikes, "%s%s", n_spikes > 1 ? ", " : "",
                n_spikes > MOST_SPIKES_TOLD ? "…" : psk_series_name_time(day, step, canvas).text);
    }
    if (!peak)
        return;
    g_string_append_printf(text, psk_translate(canvas, N_(" %s peaks at %s on %s.")), series->name,
                           psk_format_number(canvas, peak->tally.articles, 0).text,
                           psk_series_name_time(peak, step, canvas).text);
    if (n_spikes > 0)
        g_string_append_printf(text, psk_translate(canvas, N_(" Spikes: %s.")), spikes->str);
}

char *psk_series_describe(const PskSeriesPlot *plot, double from, double to,
                          const PskCanvas *canvas)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, psk_translate(canvas, N_("%s from %s to %s.")),
                    psk_translate(canvas, wordings[plot->step].count),
                    psk_format_date(canvas, (PskDate)ceil(from)).text,
                    psk_format_date(canvas, (PskDate)floor(to)).text);
    for (guint series = 0; series < plot->n_series; series++)
        describe_series(text, &plot->series[series], plot->step, from, to, canvas);
    return g_string_free(text, FALSE);
}

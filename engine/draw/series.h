/* What a plot of series shows. draw/series-plot.h draws it, in the words of draw/series-text.h. */
#pragma once

#include "draw/scene.h"
#include "story/spike.h"

typedef struct {
    const char *name;
    const PskSeriesDay *days; /* earliest first; a day without data is left out */
    guint n_days;
} PskPlotSeries;

typedef struct {
    const PskPlotSeries *series;
    guint n_series;
    gboolean as_share; /* of the day's articles, rather than as counts */
    /* The window, in days and parts of days: day d runs from d - 0.5 to d + 0.5. Equal values show
     * every day. The height fits what the window holds. */
    double from;
    double to;
    PskTarget selected;        /* a day or a point */
    gboolean selects_next_day; /* too, for an event that runs over midnight */
    PskStep step;
    gboolean has_own_outlets; /* so a share is of a series' own coverage */
} PskSeriesPlot;

/* In days. */
static inline double psk_step_measure(PskStep step)
{
    return step == PSK_STEP_HOUR ? 1.0 / PSK_HOURS_PER_DAY : psk_step_count_days(step);
}

/* Where a point lies, in the window's units. */
static inline double psk_series_day_locate(const PskSeriesDay *day, PskStep step)
{
    return day->date - 0.5 + (day->hour + 0.5) * psk_step_measure(step);
}

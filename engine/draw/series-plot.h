/* Series on one dated axis, with their spikes and their usual levels. Lines break at days
 * without data, which are shaded, and a thin day's point is hollow.
 *
 * Spots: a PSK_TARGET_DAY for each step's column, whose label has every series' value, and a
 * PSK_TARGET_POINT for each point. */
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

/* Where a point lies, in the window's units. */
double psk_series_day_locate(const PskSeriesDay *day, PskStep step);

PskScene *psk_draw_series(const PskSeriesPlot *plot, const PskCanvas *canvas);

/* The words of a plot of series: its axis, its labels and its text alternative. */
#pragma once

#include "draw/series.h"
#include "draw/text.h"

/* "Articles a day", "Share of the week’s articles" */
const char *psk_series_name_axis(const PskSeriesPlot *plot, const PskCanvas *canvas);

/* A day, the start of an hour, or the days of a week. */
PskShortText psk_series_name_time(const PskSeriesDay *day, PskStep step, const PskCanvas *canvas);

/* Appends a line break and the point's value. */
void psk_series_describe_point(GString *label, const PskSeriesPlot *plot, guint series,
                               const PskSeriesDay *day, const PskCanvas *canvas);

/* Of the window from `from` to `to`. */
char *psk_series_describe(const PskSeriesPlot *plot, double from, double to,
                          const PskCanvas *canvas);

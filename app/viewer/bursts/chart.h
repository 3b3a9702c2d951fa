/* The series of a few entities and pairs, ready to be drawn, and the days that the plot shows. */
#pragma once

#include "document/request.h"
#include "draw/series-plot.h"

/* The data of a request whose `work` is psk_chart_load(). */
typedef struct {
    PskScope scope;
    const char *names[PSK_N_SERIES_ROLES][2];
    guint n_series;
    PskPlotSeries series[PSK_N_SERIES_ROLES];
    const char *hidden; /* an entity for which series were left out, or NULL */
} PskChart;

/* Loads every day, of the scope's outlet: the scope's days only set the window. The names of
 * hidden entities are taken out, which may leave no series. */
gboolean psk_chart_load(PskRequest *request, GError **error);

/* Every series has the same days. */
const PskSeriesDay *psk_chart_find_day(const PskChart *chart, guint series, PskDate date);

/* The day in the scope on which a series rises most, or else the one with most articles, or 0. */
PskDate psk_chart_find_peak(const PskChart *chart, guint series);

/* In days and parts of days, as a PskSeriesPlot has it. */
typedef struct {
    double from;
    double to;
} PskPeriod;

/* Moves and resizes a window so that it lies within the chart's days and is not too narrow. */
PskPeriod psk_chart_fit(const PskChart *chart, PskPeriod window);

/* The scope's days, with enough around them to see a spike against. */
PskPeriod psk_chart_get_home(const PskChart *chart);

void psk_chart_tabulate(const PskChart *chart, PskPeriod window, GString *table);

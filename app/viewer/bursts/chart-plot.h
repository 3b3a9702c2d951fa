/* The plot of a chart, with zooming and panning.
 *
 * Signal "picked" (int series, int day, int hour): the series is -1 where only a time was picked.
 */
#pragma once

#include "bursts/chart.h"
#include "widgets/figure.h"

#include <adwaita.h>

#define PSK_TYPE_CHART_PLOT (psk_chart_plot_get_type())
G_DECLARE_FINAL_TYPE(PskChartPlot, psk_chart_plot, PSK, CHART_PLOT, AdwBin)

/* `chart` is a request with a PskChart, or NULL. The zoom stays while its home days do. */
void psk_chart_plot_set_chart(PskChartPlot *self, PskRequest *chart);

/* Marks a point of the series, which may be NULL, and brings it into the window. */
void psk_chart_plot_select(PskChartPlot *self, guint series, const PskSeriesDay *point);

void psk_chart_plot_set_share(PskChartPlot *self, gboolean as_share);

/* Above 1 zooms in, and 0 goes back to the scope's days. */
void psk_chart_plot_zoom(PskChartPlot *self, double factor);

PskFigure *psk_chart_plot_get_figure(PskChartPlot *self);

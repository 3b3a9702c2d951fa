/* Series on one dated axis, with their spikes and their usual levels. Lines break at days
 * without data, which are shaded, and a thin day's point is hollow.
 *
 * Spots: a PSK_TARGET_DAY for each step's column, whose label has every series' value, and a
 * PSK_TARGET_POINT for each point. */
#pragma once

#include "draw/series.h"

PskScene *psk_draw_series(const PskSeriesPlot *plot, const PskCanvas *canvas);

/* Plain curves, such as precision against recall, or growth by day. The caller's words are drawn
 * as they are given. Spots: a PSK_TARGET_POINT for each point, unless it lies on the one before. */
#pragma once

#include "draw/scene.h"
#include "evaluate/report.h"

typedef struct {
    const char *title; /* may be NULL */
    /* Equal values fit the points. An axis of numbers then holds 0. */
    double from;
    double to;
} PskPlotAxis;

typedef struct {
    const PskCurve *curves;
    guint n_curves;
    PskPlotAxis x;
    PskPlotAxis y;
    gboolean is_dated; /* x is a PskDate */
} PskCurvePlot;

PskScene *psk_draw_curves(const PskCurvePlot *plot, const PskCanvas *canvas);

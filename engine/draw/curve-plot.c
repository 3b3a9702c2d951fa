#include "draw/curve-plot.h"

#include "draw/axes.h"
#include "draw/legend.h"
#include "draw/text.h"

#include <math.h>

enum { POINT_REACH = 7, MARK_SPACING = 70 };

static gboolean is_drawn(PskPoint point)
{
    return isfinite(point.x) && isfinite(point.y);
}

/* The range of the points. Its `from` is infinite where there is no point. */
static PskAxis measure_axis(const PskCurvePlot *plot, gboolean is_y)
{
    PskAxis axis = {PSK_AXIS_COUNTS, INFINITY, -INFINITY};
    for (guint curve = 0; curve < plot->n_curves; curve++)
        for (guint i = 0; i < plot->curves[curve].points->len; i++) {
            PskPoint point = g_array_index(plot->curves[curve].points, PskPoint, i);
            double value = is_y ? point.y : point.x;
            if (!is_drawn(point))
                continue;
            axis.from = MIN(axis.from, value);
            axis.to = MAX(axis.to, value);
            if (value != floor(value))
                axis.kind = PSK_AXIS_NUMBERS;
        }
    return axis;
}

static PskAxis settle_axis(PskAxis measured, const PskPlotAxis *given, gboolean is_dated)
{
    if (given->to > given->from)
        return (PskAxis){is_dated ? PSK_AXIS_DATES : PSK_AXIS_NUMBERS, given->from, given->to,
                         FALSE, given->title};
    if (is_dated)
        return (PskAxis){PSK_AXIS_DATES, measured.from - 0.5, measured.to + 0.5, FALSE,
                         given->title};
    return (PskAxis){measured.kind, MIN(measured.from, 0), MAX(measured.to, 0), TRUE, given->title};
}

static PskShortText word_value(const PskCanvas *canvas, double value)
{
    return psk_format_number(canvas, value, value == floor(value) ? 0 : 3);
}

static char *describe_point(const PskCanvas *canvas, const PskCurvePlot *plot, PskPoint point)
{
    PskShortText x =
        plot->is_dated ? psk_format_date(canvas, (PskDate)point.x) : word_value(canvas, point.x);
    /* Translators: a point's height, and its place along the horizontal axis. */
    return g_strdup_printf(psk_translate(canvas, N_("%s at %s")), word_value(canvas, point.y).text,
                           x.text);
}

static double measure_distance(PskPoint first, PskPoint second)
{
    return fabs(first.x - second.x) + fabs(first.y - second.y);
}

/* Marks stand far enough apart to tell curves by their shape without hiding the line. */
static void add_points(PskScene *scene, const PskCurvePlot *plot, guint index, const GArray *places)
{
    const PskCurve *curve = &plot->curves[index];
    PskPoint last_spot = {INFINITY, INFINITY};
    PskPoint last_mark = last_spot;
    for (guint i = places->len; i-- > 0;) {
        PskPoint place = g_array_index(places, PskPoint, i);
        if (psk_scene_frames(scene, place) && measure_distance(place, last_mark) >= MARK_SPACING) {
            psk_scene_add_mark(scene, psk_mark_of_series(index),
                               (PskStyle){psk_role_of_series(index)}, place, 3.25);
            last_mark = place;
        }
    }
    for (guint i = 0; i < places->len; i++) {
        PskPoint place = g_array_index(places, PskPoint, i);
        if (!psk_scene_frames(scene, place) || measure_distance(place, last_spot) < 1)
            continue;
        g_autofree char *value =
            describe_point(&scene->canvas, plot, g_array_index(curve->points, PskPoint, i));
        g_autofree char *label = g_strconcat(curve->name, "\n", value, NULL);
        psk_scene_add_spot(scene, (PskTarget){PSK_TARGET_POINT, (int)index, (int)i},
                           psk_box_around(place, POINT_REACH), label);
        last_spot = place;
    }
}

static void add_curve(PskScene *scene, const PskCurvePlot *plot, guint index)
{
    const PskCurve *curve = &plot->curves[index];
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint i = 0; i < curve->points->len; i++) {
        PskPoint point = g_array_index(curve->points, PskPoint, i);
        PskPoint place = psk_scene_place(scene, point.x, point.y);
        g_array_append_val(places, place);
    }
    PskStyle style = {.stroke = psk_role_of_series(index), .line_width = 2};
    psk_scene_add_trace(scene, style, places);
    add_points(scene, plot, index, places);
}

static void describe_curve(GString *text, const PskCanvas *canvas, const PskCurvePlot *plot,
                           const PskCurve *curve)
{
    const PskPoint *first = NULL;
    const PskPoint *last = NULL;
    for (guint i = 0; i < curve->points->len; i++)
        if (is_drawn(g_array_index(curve->points, PskPoint, i))) {
            last = &g_array_index(curve->points, PskPoint, i);
            first = first ? first : last;
        }
    if (!first)
        return;
    g_autofree char *start = describe_point(canvas, plot, *first);
    g_autofree char *end = describe_point(canvas, plot, *last);
    g_string_append_printf(text, psk_translate(canvas, N_(" %s runs from %s to %s.")), curve->name,
                           start, end);
}

static char *describe(const PskCanvas *canvas, const PskCurvePlot *plot)
{
    GString *text = g_string_new(NULL);
    if (plot->x.title && plot->y.title)
        /* Translators: the titles of the vertical and the horizontal axis. */
        g_string_printf(text, psk_translate(canvas, N_("%s against %s.")), plot->y.title,
                        plot->x.title);
    for (guint curve = 0; curve < plot->n_curves; curve++)
        describe_curve(text, canvas, plot, &plot->curves[curve]);
    return g_strchug(g_string_free(text, FALSE));
}

PskScene *psk_draw_curves(const PskCurvePlot *plot, const PskCanvas *canvas)
{
    PskScene *scene = psk_scene_new(canvas);
    PskAxis x = measure_axis(plot, FALSE);
    if (!isfinite(x.from)) {
        psk_scene_add_nothing(scene);
        return scene;
    }
    PskLegend legend = {scene, 2};
    for (guint curve = 0; curve < plot->n_curves; curve++)
        psk_legend_add_series(&legend, curve, plot->curves[curve].name);
    psk_scene_add_axes(scene, legend.bottom + 2, settle_axis(x, &plot->x, plot->is_dated),
                       settle_axis(measure_axis(plot, TRUE), &plot->y, FALSE));
    for (guint curve = 0; curve < plot->n_curves; curve++)
        add_curve(scene, plot, curve);
    scene->description = describe(canvas, plot);
    return scene;
}

#include "draw/series-plot.h"

#include "base/order.h"
#include "draw/axes.h"
#include "draw/legend.h"
#include "draw/series-text.h"
#include "draw/text.h"
#include "draw/traces.h"

#include <math.h>

enum { POINT_REACH = 8, SPIKE_RISE = 11, SPIKE_WIDTH = 9, LEAST_DOTTED_STEP = 14 };

/* Leaves room above the highest point for a spike's mark. */
#define HEADROOM 1.08

static const PskPoint line_break = {NAN, NAN};

typedef struct {
    PskScene *scene;
    const PskSeriesPlot *plot;
    /* The times that any series has, in order, and for each the point of every series or NULL. */
    GArray *times;
    const PskSeriesDay **points;
    double step; /* in days */
    PskAxis x;
    /* What lies in the range of days shown. */
    double highest;
    gboolean has_spike;
    gboolean has_usual;
    gboolean has_thin;
    gboolean has_gap;
} Drawing;

static int compare_times(const void *a, const void *b)
{
    const PskSeriesDay *first = a, *second = b;
    int order = PSK_COMPARE(first->date, second->date);
    return order ? order : PSK_COMPARE(first->hour, second->hour);
}

/* A PskSeriesDay for each, of which only the date and the hour count. */
static GArray *list_times(const PskSeriesPlot *plot)
{
    GArray *times = g_array_new(FALSE, FALSE, sizeof(PskSeriesDay));
    for (guint series = 0; series < plot->n_series; series++)
        g_array_append_vals(times, plot->series[series].days, plot->series[series].n_days);
    g_array_sort(times, compare_times);
    PskSeriesDay *all = &g_array_index(times, PskSeriesDay, 0);
    guint n_kept = 0;
    for (guint i = 0; i < times->len; i++)
        if (n_kept == 0 || compare_times(&all[i], &all[n_kept - 1]) != 0)
            all[n_kept++] = all[i];
    return g_array_set_size(times, n_kept);
}

static const PskSeriesDay *get_time(const Drawing *drawing, guint time)
{
    return &g_array_index(drawing->times, PskSeriesDay, time);
}

static const PskSeriesDay *get_point(const Drawing *drawing, guint series, guint time)
{
    return drawing->points[(gsize)time * drawing->plot->n_series + series];
}

/* An hour in which the outlets published nothing has no share. */
static void align_points(Drawing *drawing)
{
    const PskSeriesPlot *plot = drawing->plot;
    for (guint series = 0; series < plot->n_series; series++) {
        const PskSeriesDay *next = plot->series[series].days;
        guint n_left = plot->series[series].n_days;
        for (guint time = 0; time < drawing->times->len && n_left > 0; time++) {
            if (compare_times(next, get_time(drawing, time)) != 0)
                continue;
            if (!plot->as_share || next->tally.total > 0)
                drawing->points[(gsize)time * plot->n_series + series] = next;
            next++;
            n_left--;
        }
    }
}

static double locate(const Drawing *drawing, guint time)
{
    return psk_series_day_locate(get_time(drawing, time), drawing->plot->step);
}

static gboolean follows_gap(const Drawing *drawing, guint time)
{
    return time > 0 && locate(drawing, time) - locate(drawing, time - 1) > 1.5 * drawing->step;
}

static gboolean is_in_window(const Drawing *drawing, guint time)
{
    return drawing->x.from <= locate(drawing, time) && locate(drawing, time) <= drawing->x.to;
}

static double scale_count(const PskSeriesPlot *plot, const PskSeriesDay *day, double count)
{
    return plot->as_share ? count / MAX(day->tally.total, 1) : count;
}

static void measure_point(Drawing *drawing, const PskSeriesDay *day)
{
    const PskSeriesPlot *plot = drawing->plot;
    double usual = day->spike.has_history ? day->spike.expected : 0;
    drawing->highest =
        MAX(drawing->highest, scale_count(plot, day, MAX(day->tally.articles, usual)));
    drawing->has_spike |= day->spike.is_spike;
    drawing->has_usual |= day->spike.has_history;
    drawing->has_thin |= day->spike.is_thin;
}

static void measure(Drawing *drawing)
{
    const PskSeriesPlot *plot = drawing->plot;
    drawing->x = (PskAxis){plot->step == PSK_STEP_HOUR ? PSK_AXIS_HOURS : PSK_AXIS_DATES,
                           plot->from, plot->to};
    if (!(plot->to > plot->from)) {
        drawing->x.from = locate(drawing, 0) - drawing->step / 2;
        drawing->x.to = locate(drawing, drawing->times->len - 1) + drawing->step / 2;
    }
    for (guint time = 0; time < drawing->times->len; time++) {
        drawing->has_gap |= follows_gap(drawing, time) && locate(drawing, time) > drawing->x.from &&
                            locate(drawing, time - 1) < drawing->x.to;
        for (guint series = 0; series < plot->n_series && is_in_window(drawing, time); series++)
            if (get_point(drawing, series, time))
                measure_point(drawing, get_point(drawing, series, time));
    }
    /* In a file, usual levels are only there to explain the spikes. */
    if (drawing->scene->canvas.is_saved && !drawing->has_spike)
        drawing->has_usual = FALSE;
}

static void add_frame(const Drawing *drawing)
{
    const PskSeriesPlot *plot = drawing->plot;
    gboolean is_weekly = plot->step == PSK_STEP_WEEK;
    PskLegend legend = {drawing->scene, 2};
    for (guint series = 0; series < plot->n_series; series++)
        psk_legend_add_series(&legend, series, plot->series[series].name);
    if (drawing->has_spike)
        psk_legend_add(&legend, PSK_MARK_TRIANGLE, (PskStyle){PSK_ROLE_MUTED},
                       is_weekly ? N_("has a spike") : N_("spike"));
    if (drawing->has_usual)
        psk_legend_add(&legend, PSK_MARK_LINE,
                       (PskStyle){.stroke = PSK_ROLE_MUTED, .is_dashed = TRUE}, N_("usual level"));
    if (drawing->has_thin)
        psk_legend_add(&legend, PSK_MARK_CIRCLE, (PskStyle){.stroke = PSK_ROLE_MUTED},
                       is_weekly ? N_("part of a week") : N_("thin day"));
    if (drawing->has_gap)
        psk_legend_add(&legend, PSK_MARK_SQUARE, (PskStyle){PSK_ROLE_RULE, .fade = 0.3},
                       N_("no data"));
    double highest = drawing->highest > 0 ? drawing->highest : plot->as_share ? 0.009 : 0.9;
    highest = plot->as_share ? MIN(HEADROOM * highest, 1) : HEADROOM * highest;
    PskAxis y = {plot->as_share ? PSK_AXIS_SHARES : PSK_AXIS_COUNTS, 0, highest, TRUE,
                 psk_series_name_axis(plot, &drawing->scene->canvas)};
    psk_scene_add_axes(drawing->scene, legend.bottom + 2, drawing->x, y);
}

static PskPoint place_point(const Drawing *drawing, guint series, guint time, gboolean of_usual)
{
    const PskSeriesDay *day = get_point(drawing, series, time);
    if (!day || (of_usual && !day->spike.has_history))
        return line_break;
    double count = of_usual ? day->spike.expected : day->tally.articles;
    return psk_scene_place(drawing->scene, locate(drawing, time),
                           scale_count(drawing->plot, day, count));
}

static void append_places(const Drawing *drawing, guint series, gboolean of_usual, GArray *places)
{
    for (guint time = 0; time < drawing->times->len; time++) {
        PskPoint place = place_point(drawing, series, time, of_usual);
        if (follows_gap(drawing, time))
            g_array_append_val(places, line_break);
        g_array_append_val(places, place);
    }
}

/* The usual levels lie under all the counts. */
static void add_lines(const Drawing *drawing)
{
    guint n_series = drawing->plot->n_series;
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint series = 0; series < n_series; series++) {
        g_autoptr(GArray) usual = g_array_new(FALSE, FALSE, sizeof(PskPoint));
        append_places(drawing, series, TRUE, usual);
        append_places(drawing, series, FALSE, counts);
        PskStyle style = {.stroke = psk_role_of_series(series), .fade = 0.25, .is_dashed = TRUE};
        if (drawing->has_usual)
            psk_scene_add_trace(drawing->scene, style, usual);
    }
    psk_scene_add_traces(drawing->scene, &g_array_index(counts, PskPoint, 0), n_series,
                         counts->len / MAX(n_series, 1));
}

static gboolean stands_alone(const Drawing *drawing, guint series, guint time)
{
    return (time == 0 || follows_gap(drawing, time) || !get_point(drawing, series, time - 1)) &&
           (time + 1 == drawing->times->len || follows_gap(drawing, time + 1) ||
            !get_point(drawing, series, time + 1));
}

/* The marks of spikes that would cover each other stand side by side. */
static double shift_spike(const Drawing *drawing, guint series, guint time)
{
    double y = place_point(drawing, series, time, FALSE).y, shift = 0;
    for (guint other = 0; other < drawing->plot->n_series; other++) {
        const PskSeriesDay *day = get_point(drawing, other, time);
        if (other != series && day && day->spike.is_spike &&
            fabs(place_point(drawing, other, time, FALSE).y - y) < SPIKE_WIDTH / 2.0)
            shift += (other < series ? SPIKE_WIDTH : -SPIKE_WIDTH) / 2.0;
    }
    return shift;
}

/* Points that coincide take turns, as their lines do. */
static gboolean has_turn(const Drawing *drawing, guint series, guint time)
{
    double y = place_point(drawing, series, time, FALSE).y;
    guint turn = 0, n_turns = 1;
    for (guint other = 0; other < drawing->plot->n_series; other++) {
        if (other != series && fabs(place_point(drawing, other, time, FALSE).y - y) < 1) {
            turn += other < series;
            n_turns++;
        }
    }
    return time % n_turns == turn;
}

static void add_point(const Drawing *drawing, guint series, guint time, const char *label)
{
    PskScene *scene = drawing->scene;
    const PskSeriesDay *day = get_point(drawing, series, time);
    PskPoint place = place_point(drawing, series, time, FALSE);
    PskRole role = psk_role_of_series(series);
    PskTarget target = {PSK_TARGET_POINT, (int)series,
                        (int)(day - drawing->plot->series[series].days)};
    gboolean is_selected = psk_target_equal(target, drawing->plot->selected);
    gboolean is_roomy =
        scene->frame.width * drawing->step / (scene->x.to - scene->x.from) >= LEAST_DOTTED_STEP;
    PskStyle style = {day->spike.is_thin ? PSK_ROLE_PAPER : role, role, 1.25};
    if ((is_roomy && has_turn(drawing, series, time)) || is_selected || day->spike.is_spike ||
        day->spike.is_thin || stands_alone(drawing, series, time))
        psk_scene_add_mark(scene, psk_mark_of_series(series), style, place,
                           day->spike.is_thin ? 3 : 2.25);
    if (day->spike.is_spike)
        psk_scene_add_mark(
            scene, PSK_MARK_TRIANGLE, (PskStyle){role},
            (PskPoint){place.x + shift_spike(drawing, series, time), place.y - SPIKE_RISE},
            SPIKE_WIDTH / 2.0);
    if (is_selected)
        psk_scene_add_circle(scene, (PskStyle){.stroke = PSK_ROLE_INK, .line_width = 1.5}, place,
                             POINT_REACH - 1);
    psk_scene_add_spot(scene, target, psk_box_around(place, POINT_REACH), label);
}

static PskBox get_column(const Drawing *drawing, guint time)
{
    const PskScene *scene = drawing->scene;
    double middle = locate(drawing, time);
    double left = MAX(psk_scale_apply(&scene->x, middle - drawing->step / 2), scene->x.start);
    double right = MIN(psk_scale_apply(&scene->x, middle + drawing->step / 2), scene->x.end);
    return (PskBox){left, scene->frame.y, MAX(right - left, 0), scene->frame.height};
}

/* Sets the labels of its points too, since they are lines of its own. */
static void add_column(const Drawing *drawing, guint time, char **labels)
{
    PskScene *scene = drawing->scene;
    const PskSeriesPlot *plot = drawing->plot;
    const PskSeriesDay *when = get_time(drawing, time);
    PskTarget target = {PSK_TARGET_DAY, when->date, (int)when->hour};
    if (psk_target_equal(target, plot->selected) ||
        (plot->selects_next_day && when->date == plot->selected.first + 1))
        psk_scene_add_box(scene, (PskStyle){PSK_ROLE_CHOSEN, .fade = 0.82},
                          get_column(drawing, time), 0);
    PskShortText name = psk_series_name_time(when, plot->step, &scene->canvas);
    g_autoptr(GString) label = g_string_new(name.text);
    for (guint series = 0; series < plot->n_series; series++) {
        gsize start = label->len;
        if (!get_point(drawing, series, time))
            continue;
        psk_series_describe_point(label, plot, series, get_point(drawing, series, time),
                                  &scene->canvas);
        labels[series] = g_strconcat(name.text, label->str + start, NULL);
    }
    psk_scene_add_spot(scene, target, get_column(drawing, time), label->str);
}

PskScene *psk_draw_series(const PskSeriesPlot *plot, const PskCanvas *canvas)
{
    g_autoptr(GArray) times = list_times(plot);
    gsize n_points = (gsize)times->len * plot->n_series;
    PskScene *scene = psk_scene_new(canvas);
    if (n_points == 0) {
        psk_scene_add_nothing(scene);
        return scene;
    }
    g_autofree const PskSeriesDay **points = g_new0(const PskSeriesDay *, n_points);
    g_autofree char **labels = g_new0(char *, n_points);
    Drawing drawing = {scene, plot, times, points, psk_step_measure(plot->step)};
    align_points(&drawing);
    measure(&drawing);
    add_frame(&drawing);
    for (guint time = 0; time < times->len; time++) {
        if (follows_gap(&drawing, time))
            psk_scene_add_gap(
                scene, get_time(&drawing, time - 1)->date + psk_step_count_days(plot->step) - 1,
                get_time(&drawing, time)->date);
        if (is_in_window(&drawing, time))
            add_column(&drawing, time, &labels[(gsize)time * plot->n_series]);
    }
    add_lines(&drawing);
    for (guint series = 0; series < plot->n_series; series++) {
        for (guint time = 0; time < times->len; time++) {
            g_autofree char *label = labels[(gsize)time * plot->n_series + series];
            if (label)
                add_point(&drawing, series, time, label);
        }
    }
    scene->description = psk_series_describe(plot, drawing.x.from, drawing.x.to, canvas);
    return scene;
}

#include "draw/series-plot.h"

#include "base/order.h"
#include "draw/axes.h"
#include "draw/legend.h"
#include "draw/text.h"

#include <math.h>
#include <stdlib.h>

enum { POINT_REACH = 8, SPIKE_RISE = 11, LEAST_DOTTED_DAY = 14, MOST_SPIKES_TOLD = 8 };

/* Leaves room above the highest point for a spike's mark. */
#define HEADROOM 1.08

static const PskPoint line_break = {NAN, NAN};

typedef struct {
    PskScene *scene;
    const PskSeriesPlot *plot;
    GArray *dates; /* of PskDate: those that any series has, in order */
    PskAxis x;
    /* What lies in the range of days shown. */
    double highest;
    gboolean has_spike;
    gboolean has_usual;
    gboolean has_thin;
    gboolean has_gap;
} Drawing;

/* Also orders PskSeriesDays, which begin with their dates. */
static int compare_dates(const void *first, const void *second)
{
    return PSK_COMPARE(*(const PskDate *)first, *(const PskDate *)second);
}

static GArray *list_dates(const PskSeriesPlot *plot)
{
    GArray *dates = g_array_new(FALSE, FALSE, sizeof(PskDate));
    for (guint series = 0; series < plot->n_series; series++)
        for (guint i = 0; i < plot->series[series].n_days; i++)
            g_array_append_vals(dates, &plot->series[series].days[i].date, 1);
    g_array_sort(dates, compare_dates);
    PskDate *all = (PskDate *)dates->data;
    guint n_kept = 0;
    for (guint i = 0; i < dates->len; i++)
        if (n_kept == 0 || all[i] != all[n_kept - 1])
            all[n_kept++] = all[i];
    return g_array_set_size(dates, n_kept);
}

static double scale_count(const PskSeriesPlot *plot, const PskSeriesDay *day, double count)
{
    return plot->as_share ? count / MAX(day->tally.total, 1) : count;
}

static gboolean is_in_window(const Drawing *drawing, PskDate date)
{
    return drawing->x.from <= date && date <= drawing->x.to;
}

static void measure_day(Drawing *drawing, const PskSeriesDay *day)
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
    const PskDate *dates = (const PskDate *)drawing->dates->data;
    drawing->x = (PskAxis){PSK_AXIS_DATES, plot->from, plot->to};
    if (!(plot->to > plot->from))
        drawing->x =
            (PskAxis){PSK_AXIS_DATES, dates[0] - 0.5, dates[drawing->dates->len - 1] + 0.5};
    for (guint series = 0; series < plot->n_series; series++)
        for (guint i = 0; i < plot->series[series].n_days; i++)
            if (is_in_window(drawing, plot->series[series].days[i].date))
                measure_day(drawing, &plot->series[series].days[i]);
    for (guint i = 1; i < drawing->dates->len; i++)
        drawing->has_gap |= dates[i] > dates[i - 1] + 1;
}

static void add_frame(const Drawing *drawing)
{
    const PskSeriesPlot *plot = drawing->plot;
    PskLegend legend = {drawing->scene, 2};
    for (guint series = 0; series < plot->n_series; series++)
        psk_legend_add_series(&legend, series, plot->series[series].name);
    if (drawing->has_spike)
        psk_legend_add(&legend, PSK_MARK_TRIANGLE, (PskStyle){PSK_ROLE_MUTED}, N_("spike"));
    if (drawing->has_usual)
        psk_legend_add(&legend, PSK_MARK_LINE,
                       (PskStyle){.stroke = PSK_ROLE_MUTED, .is_dashed = TRUE}, N_("usual level"));
    if (drawing->has_thin)
        psk_legend_add(&legend, PSK_MARK_CIRCLE, (PskStyle){.stroke = PSK_ROLE_MUTED},
                       N_("thin day"));
    if (drawing->has_gap)
        psk_legend_add(&legend, PSK_MARK_SQUARE, (PskStyle){PSK_ROLE_RULE, .fade = 0.3},
                       N_("no data"));
    const char *title = plot->as_share ? N_("Share of the day’s articles") : N_("Articles a day");
    double highest = drawing->highest > 0 ? drawing->highest : plot->as_share ? 0.009 : 0.9;
    PskAxis y = {plot->as_share ? PSK_AXIS_SHARES : PSK_AXIS_COUNTS, 0, HEADROOM * highest, TRUE,
                 psk_translate(&drawing->scene->canvas, title)};
    psk_scene_add_axes(drawing->scene, legend.bottom + 2, drawing->x, y);
}

static PskPoint place_count(const Drawing *drawing, const PskSeriesDay *day, double count)
{
    return psk_scene_place(drawing->scene, day->date, scale_count(drawing->plot, day, count));
}

static void add_lines(const Drawing *drawing, guint index)
{
    const PskPlotSeries *series = &drawing->plot->series[index];
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    g_autoptr(GArray) usual = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint i = 0; i < series->n_days; i++) {
        const PskSeriesDay *day = &series->days[i];
        if (i > 0 && day->date > day[-1].date + 1) {
            g_array_append_val(counts, line_break);
            g_array_append_val(usual, line_break);
        }
        PskPoint place = place_count(drawing, day, day->tally.articles);
        g_array_append_val(counts, place);
        place =
            day->spike.has_history ? place_count(drawing, day, day->spike.expected) : line_break;
        g_array_append_val(usual, place);
    }
    PskStyle style = {.stroke = psk_role_of_series(index), .line_width = 2};
    psk_scene_add_trace(drawing->scene, style, counts);
    style = (PskStyle){.stroke = style.stroke, .fade = 0.25, .is_dashed = TRUE};
    psk_scene_add_trace(drawing->scene, style, usual);
}

static void describe_value(GString *label, const PskCanvas *canvas, const char *name,
                           const PskSeriesDay *day)
{
    double share = (double)day->tally.articles / MAX(day->tally.total, 1);
    g_string_append_c(label, '\n');
    /* Translators: an entity, its articles, all of the day's articles, and a percentage. */
    g_string_append_printf(label, psk_translate(canvas, N_("%s: %s of %s (%s)")), name,
                           psk_format_number(canvas, day->tally.articles, 0).text,
                           psk_format_number(canvas, day->tally.total, 0).text,
                           psk_format_share(canvas, share, share < 0.01 ? 2 : 1).text);
    if (day->spike.has_history)
        g_string_append_printf(label, psk_translate(canvas, N_(", usually %s")),
                               psk_format_number(canvas, day->spike.expected, 1).text);
    if (day->spike.is_spike)
        g_string_append(label, psk_translate(canvas, N_(", a spike")));
    if (day->spike.is_thin)
        g_string_append(label, psk_translate(canvas, N_(", a thin day")));
}

static gboolean stands_alone(const PskPlotSeries *series, guint i)
{
    const PskSeriesDay *day = &series->days[i];
    return (i == 0 || day[-1].date < day->date - 1) &&
           (i + 1 == series->n_days || day[1].date > day->date + 1);
}

static void add_point(const Drawing *drawing, guint index, guint i)
{
    PskScene *scene = drawing->scene;
    const PskPlotSeries *series = &drawing->plot->series[index];
    const PskSeriesDay *day = &series->days[i];
    PskPoint place = place_count(drawing, day, day->tally.articles);
    PskRole role = psk_role_of_series(index);
    PskTarget target = {PSK_TARGET_POINT, (int)index, (int)i};
    gboolean is_selected = psk_target_equal(target, drawing->plot->selected);
    gboolean is_roomy = scene->frame.width / (scene->x.to - scene->x.from) >= LEAST_DOTTED_DAY;
    PskStyle style = {day->spike.is_thin ? PSK_ROLE_PAPER : role, role, 1.25};
    if (is_roomy || is_selected || day->spike.is_spike || day->spike.is_thin ||
        stands_alone(series, i))
        psk_scene_add_mark(scene, psk_mark_of_series(index), style, place,
                           day->spike.is_thin ? 3 : 2.25);
    if (day->spike.is_spike)
        psk_scene_add_mark(scene, PSK_MARK_TRIANGLE, (PskStyle){role},
                           (PskPoint){place.x, place.y - SPIKE_RISE}, 4.5);
    if (is_selected)
        psk_scene_add_circle(scene, (PskStyle){.stroke = PSK_ROLE_INK, .line_width = 1.5}, place,
                             POINT_REACH - 1);
    g_autoptr(GString) label = g_string_new(psk_format_date(&scene->canvas, day->date).text);
    describe_value(label, &scene->canvas, series->name, day);
    psk_scene_add_spot(scene, target, psk_box_around(place, POINT_REACH), label->str);
}

static void add_day(const Drawing *drawing, PskDate date)
{
    PskScene *scene = drawing->scene;
    const PskSeriesPlot *plot = drawing->plot;
    PskTarget target = {PSK_TARGET_DAY, date};
    PskBox column = psk_scene_get_column(scene, date, date);
    if (psk_target_equal(target, plot->selected) ||
        (plot->selects_next_day && date == plot->selected.first + 1))
        psk_scene_add_box(scene, (PskStyle){PSK_ROLE_CHOSEN, .fade = 0.82}, column, 0);
    g_autoptr(GString) label = g_string_new(psk_format_date(&scene->canvas, date).text);
    for (const PskPlotSeries *series = plot->series; series < plot->series + plot->n_series;
         series++) {
        const PskSeriesDay *day = series->n_days == 0 ? NULL
                                                      : bsearch(&date, series->days, series->n_days,
                                                                sizeof *day, compare_dates);
        if (day)
            describe_value(label, &scene->canvas, series->name, day);
    }
    psk_scene_add_spot(scene, target, column, label->str);
}

static void describe_series(GString *text, const Drawing *drawing, const PskPlotSeries *series)
{
    const PskCanvas *canvas = &drawing->scene->canvas;
    const PskSeriesDay *peak = NULL;
    g_autoptr(GString) spikes = g_string_new(NULL);
    guint n_spikes = 0;
    for (guint i = 0; i < series->n_days; i++) {
        const PskSeriesDay *day = &series->days[i];
        if (!is_in_window(drawing, day->date))
            continue;
        if (!peak || day->tally.articles > peak->tally.articles)
            peak = day;
        if (day->spike.is_spike && n_spikes++ <= MOST_SPIKES_TOLD)
            g_string_append_printf(
                spikes, "%s%s", n_spikes > 1 ? ", " : "",
                n_spikes > MOST_SPIKES_TOLD ? "…" : psk_format_date(canvas, day->date).text);
    }
    if (!peak)
        return;
    g_string_append_printf(text, psk_translate(canvas, N_(" %s peaks at %s on %s.")), series->name,
                           psk_format_number(canvas, peak->tally.articles, 0).text,
                           psk_format_date(canvas, peak->date).text);
    if (n_spikes > 0)
        g_string_append_printf(text, psk_translate(canvas, N_(" Spikes: %s.")), spikes->str);
}

static char *describe(const Drawing *drawing)
{
    const PskCanvas *canvas = &drawing->scene->canvas;
    GString *text = g_string_new(NULL);
    g_string_printf(text, psk_translate(canvas, N_("Articles a day from %s to %s.")),
                    psk_format_date(canvas, (PskDate)ceil(drawing->x.from)).text,
                    psk_format_date(canvas, (PskDate)floor(drawing->x.to)).text);
    for (guint series = 0; series < drawing->plot->n_series; series++)
        describe_series(text, drawing, &drawing->plot->series[series]);
    return g_string_free(text, FALSE);
}

PskScene *psk_draw_series(const PskSeriesPlot *plot, const PskCanvas *canvas)
{
    g_autoptr(GArray) dates = list_dates(plot);
    Drawing drawing = {psk_scene_new(canvas), plot, dates};
    if (dates->len == 0) {
        psk_scene_add_nothing(drawing.scene);
        return drawing.scene;
    }
    measure(&drawing);
    add_frame(&drawing);
    for (guint i = 0; i < dates->len; i++) {
        const PskDate *date = &g_array_index(dates, PskDate, i);
        if (i > 0)
            psk_scene_add_gap(drawing.scene, date[-1], *date);
        if (is_in_window(&drawing, *date))
            add_day(&drawing, *date);
    }
    for (guint series = 0; series < plot->n_series; series++) {
        add_lines(&drawing, series);
        for (guint i = 0; i < plot->series[series].n_days; i++)
            if (is_in_window(&drawing, plot->series[series].days[i].date))
                add_point(&drawing, series, i);
    }
    drawing.scene->description = describe(&drawing);
    return drawing.scene;
}

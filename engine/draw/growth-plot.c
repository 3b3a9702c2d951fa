#include "draw/growth-plot.h"

#include "draw/axes.h"
#include "draw/legend.h"
#include "draw/text.h"
#include "draw/traces.h"
#include "story/spike.h"

enum { ARTICLES, OUTLETS, N_LINES };

static gint64 get_start(const PskCoverage *coverage, guint hour)
{
    return coverage->start + (gint64)hour * PSK_SECONDS_PER_HOUR;
}

/* The start of an hour, on an axis of days. */
static double get_value(const PskCoverage *coverage, guint hour)
{
    return (double)get_start(coverage, hour) / PSK_SECONDS_PER_DAY - 0.5;
}

static void add_hour(PskScene *scene, const PskCoverage *coverage, guint hour,
                     const guint so_far[N_LINES], PskTarget selected)
{
    const PskCanvas *canvas = &scene->canvas;
    gint64 start = get_start(coverage, hour);
    PskDate date = psk_date_from_time(start);
    PskTarget target = {PSK_TARGET_DAY, date,
                        (int)((start - (gint64)date * PSK_SECONDS_PER_DAY) / PSK_SECONDS_PER_HOUR)};
    double left = psk_scale_apply(&scene->x, get_value(coverage, hour));
    PskBox column = {left, scene->frame.y,
                     psk_scale_apply(&scene->x, get_value(coverage, hour + 1)) - left,
                     scene->frame.height};
    if (psk_target_equal(target, selected))
        psk_scene_add_box(scene, (PskStyle){PSK_ROLE_CHOSEN, .fade = 0.7}, column, 0);
    g_autofree char *label =
        g_strdup_printf(psk_translate(canvas, N_("%s\nArticles in this hour: %s\nSo far: %s")),
                        psk_format_time(canvas, start).text,
                        psk_format_number(canvas, coverage->hours[hour].n_articles, 0).text,
                        psk_format_support(canvas, so_far[ARTICLES], so_far[OUTLETS]).text);
    psk_scene_add_spot(scene, target, column, label);
}

PskScene *psk_draw_growth(const PskCoverage *coverage, PskTarget selected, const PskCanvas *canvas)
{
    PskScene *scene = psk_scene_new(canvas);
    if (coverage->n_hours == 0) {
        psk_scene_add_nothing(scene);
        return scene;
    }
    guint n_articles = 0;
    for (guint hour = 0; hour < coverage->n_hours; hour++)
        n_articles += coverage->hours[hour].n_articles;
    PskLegend legend = {scene, 2};
    psk_legend_add_series(&legend, ARTICLES, psk_translate(canvas, N_("Articles so far")));
    psk_legend_add_series(&legend, OUTLETS, psk_translate(canvas, N_("Outlets so far")));
    psk_scene_add_axes(
        scene, legend.bottom + 2,
        (PskAxis){PSK_AXIS_HOURS, get_value(coverage, 0), get_value(coverage, coverage->n_hours)},
        (PskAxis){PSK_AXIS_COUNTS, 0, n_articles, .is_rounded = TRUE});

    guint so_far[N_LINES] = {0}, n_places = coverage->n_hours + 1;
    g_autofree PskPoint *places = g_new(PskPoint, (gsize)N_LINES * n_places);
    for (guint hour = 0; hour < n_places; hour++) {
        for (guint line = 0; line < N_LINES; line++)
            places[line * n_places + hour] =
                psk_scene_place(scene, get_value(coverage, hour), so_far[line]);
        if (hour == coverage->n_hours || coverage->hours[hour].n_articles == 0)
            continue;
        so_far[ARTICLES] += coverage->hours[hour].n_articles;
        so_far[OUTLETS] += coverage->hours[hour].n_new_outlets;
        add_hour(scene, coverage, hour, so_far, selected);
    }
    psk_scene_add_traces(scene, places, N_LINES, n_places);
    for (guint line = 0; line < N_LINES; line++)
        psk_scene_add_mark(scene, psk_mark_of_series(line), (PskStyle){psk_role_of_series(line)},
                           places[(line + 1) * n_places - 1], line == ARTICLES ? 4.5 : 2.5);
    scene->description =
        g_strdup_printf(psk_translate(canvas, N_("From %s to %s the story grew to %s.")),
                        psk_format_time(canvas, coverage->start).text,
                        psk_format_time(canvas, get_start(coverage, coverage->n_hours)).text,
                        psk_format_support(canvas, so_far[ARTICLES], so_far[OUTLETS]).text);
    return scene;
}

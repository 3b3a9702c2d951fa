#include "draw/timeline.h"

#include "draw/axes.h"
#include "draw/text.h"

/* The share of a day's column that lies between two bars, and its greatest width. */
#define GUTTER 0.2
enum { WIDEST_GUTTER = 4 };

static void add_bar(PskScene *scene, const PskTimeline *timeline, const PskTimelineDay *day)
{
    const PskCanvas *canvas = &scene->canvas;
    PskBox column = psk_scene_get_column(scene, day->date, day->date);
    double gutter = MIN(GUTTER * column.width, WIDEST_GUTTER);
    double top = MIN(psk_scale_apply(&scene->y, day->n_articles), scene->y.start - 1);
    PskBox bar = {column.x + gutter / 2, top, MAX(column.width - gutter, 1), scene->y.start - top};
    gboolean is_dimmed = timeline->has_choice &&
                         (day->date < timeline->chosen_from || day->date > timeline->chosen_to);
    PskRole role = is_dimmed ? PSK_ROLE_MUTED : PSK_ROLE_SERIES;
    PskStyle style = day->is_thin ? (PskStyle){.stroke = role} : (PskStyle){role};
    style.fade = is_dimmed ? 0.6 : 0.1;
    psk_scene_add_box(scene, style, bar, 1);

    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, psk_translate(canvas, N_("%s\nArticles: %s")),
                    psk_format_date(canvas, day->date).text,
                    psk_format_number(canvas, day->n_articles, 0).text);
    if (day->is_thin)
        g_string_append(label, psk_translate(canvas, N_(", a thin day")));
    psk_scene_add_spot(scene, (PskTarget){PSK_TARGET_DAY, day->date}, column, label->str);
}

PskScene *psk_draw_timeline(const PskTimeline *timeline, const PskCanvas *canvas)
{
    PskScene *scene = psk_scene_new(canvas);
    if (timeline->n_days == 0) {
        psk_scene_add_nothing(scene);
        return scene;
    }
    const PskTimelineDay *days = timeline->days;
    const PskTimelineDay *peak = days;
    for (guint i = 1; i < timeline->n_days; i++)
        if (days[i].n_articles > peak->n_articles)
            peak = &days[i];
    PskDate last = days[timeline->n_days - 1].date;
    psk_scene_add_axes(scene, 0, (PskAxis){PSK_AXIS_DATES, days->date - 0.5, last + 0.5},
                       (PskAxis){PSK_AXIS_COUNTS, 0, peak->n_articles, TRUE});
    for (guint i = 0; i < timeline->n_days; i++) {
        if (i > 0)
            psk_scene_add_gap(scene, days[i - 1].date, days[i].date);
        add_bar(scene, timeline, &days[i]);
    }
    scene->description = g_strdup_printf(
        psk_translate(canvas, N_("Articles a day from %s to %s. The most is %s, on %s.")),
        psk_format_date(canvas, days->date).text, psk_format_date(canvas, last).text,
        psk_format_number(canvas, peak->n_articles, 0).text,
        psk_format_date(canvas, peak->date).text);
    return scene;
}

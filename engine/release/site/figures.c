#include "release/site/figures.h"

#include "draw/curve-plot.h"
#include "draw/svg.h"
#include "draw/timeline.h"

enum { WIDE = 900, NARROW = 340, GROWTH_HEIGHT = 290, TIMELINE_HEIGHT = 120, MOST_POINTS = 180 };

void psk_calls_append_scene(GString *calls, PskScene *scene)
{
    g_autoptr(GString) svg = g_string_new(NULL);
    psk_scene_append_svg(scene, svg);
    psk_calls_append_html(g_string_append_c(calls, '|'), svg->str);
    psk_scene_free(scene);
}

void psk_calls_append_plot(GString *calls, PskDrawFunc draw, gconstpointer data, double height,
                           gboolean has_spots)
{
    static const double widths[] = {WIDE, NARROW};
    g_string_append(calls, "{plot");
    for (guint i = 0; i < G_N_ELEMENTS(widths); i++) {
        PskScene *scene = draw(data, &(PskCanvas){widths[i], height});
        if (!has_spots)
            g_array_set_size(scene->spots, 0);
        psk_calls_append_scene(calls, scene);
    }
    g_string_append_c(calls, '}');
}

static PskScene *draw_timeline(gconstpointer timeline, const PskCanvas *canvas)
{
    return psk_draw_timeline(timeline, canvas);
}

void psk_calls_append_timeline(GString *calls, const PskSite *site)
{
    const GPtrArray *days = site->entries[PSK_ENTRY_DAY];
    g_autofree PskTimelineDay *bars = g_new(PskTimelineDay, days->len);
    for (guint i = 0; i < days->len; i++) {
        const PskCorpusDay *day = &((const PskSiteDay *)days->pdata[i])->day;
        bars[i] = (PskTimelineDay){day->date, day->n_articles, day->is_thin};
    }
    psk_calls_append_plot(calls, draw_timeline, &(PskTimeline){bars, days->len}, TIMELINE_HEIGHT,
                          TRUE);
}

static PskScene *draw_curves(gconstpointer plot, const PskCanvas *canvas)
{
    return psk_draw_curves(plot, canvas);
}

void psk_write_growth(PskWriter *writer, GString *calls)
{
    const PskRelease *release = writer->site->release;
    g_autoptr(GMutexLocker) locker = psk_writer_lock_query(writer);
    g_autoptr(GArray) days =
        psk_query_measure_growth(release->query, release->pairs, &writer->error);
    if (!days)
        return;
    /* Years of days would make the home page heavy, so every few are enough, up to the last. */
    guint step = days->len / MOST_POINTS + 1;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    g_autoptr(GArray) diverse = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint i = (days->len - 1) % step; i < days->len; i += step) {
        const PskGrowthDay *day = &g_array_index(days, PskGrowthDay, i);
        g_array_append_vals(all, &(PskPoint){day->date, day->n_pairs}, 1);
        g_array_append_vals(diverse, &(PskPoint){day->date, day->n_diverse_pairs}, 1);
    }
    PskCurve curves[] = {{"all pairs", all}, {"diverse pairs", diverse}};
    PskCurvePlot plot = {curves, G_N_ELEMENTS(curves), .is_dated = TRUE};
    psk_calls_append_plot(calls, draw_curves, &plot, GROWTH_HEIGHT, FALSE);
}

#include "release/site/figures.h"

#include "draw/curve-plot.h"
#include "draw/factor-graph.h"
#include "draw/series-plot.h"
#include "draw/svg.h"
#include "draw/timeline.h"
#include "query/corpus.h"
#include "query/explain.h"
#include "query/series.h"

enum { WIDE, NARROW, N_WIDTHS };
enum { DAYS_BEFORE = 28, DAYS_AFTER = 14, MOST_DAYS = 180 };

static const PskCanvas plot_canvases[N_WIDTHS] = {{900, 300}, {340, 290}};
static const PskCanvas timeline_canvases[N_WIDTHS] = {{900, 130}, {340, 110}};
static const PskCanvas graph_canvas = {900, 380};

/* Frees the scene. A phone has no pointer for tooltips, and a day's tooltip covers its points. */
static void append_scene(GString *calls, PskScene *scene, guint width)
{
    for (guint i = scene->spots->len; i-- > 0;)
        if (width == NARROW ||
            (g_array_index(scene->spots, PskSpot, i).target.kind == PSK_TARGET_POINT &&
             g_array_index(scene->spots, PskSpot, 0).target.kind == PSK_TARGET_DAY))
            g_array_remove_index(scene->spots, i);
    g_autoptr(GString) svg = g_string_new(NULL);
    psk_scene_append_svg(scene, svg);
    psk_calls_append_html(g_string_append_c(calls, '|'), svg->str);
    psk_scene_free(scene);
}

/* A name without a word to look for has no series, which is no failure. */
static gboolean load_series(const PskSite *site, const char *first, const char *second,
                            const PskScope *scope, PskArena *arena, PskPlotSeries *series,
                            GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GArray) days =
        psk_query_load_series(site->release->query, first, second, scope, &failure);
    if (!days && !g_error_matches(failure, PSK_ERROR, PSK_ERROR_INPUT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    series->n_days = days ? days->len : 0;
    series->days =
        psk_arena_copy(arena, days ? days->data : NULL, series->n_days * sizeof(PskSeriesDay));
    return TRUE;
}

gboolean psk_calls_append_series(GString *calls, const PskSite *site, const char *first,
                                 const char *second, const PskEventHead *event, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskScope scope = event ? (PskScope){event->day - DAYS_BEFORE, event->day + DAYS_AFTER}
                           : (PskScope){site->release->summary->provenance.last_day - MOST_DAYS};
    PskPlotSeries series[] = {{first}, {second}, {"both"}};
    PskSeriesPlot plot = {series, second ? 3 : 1};
    for (guint i = 0; i < plot.n_series; i++)
        if (!load_series(site, i == 1 ? second : first, i == 2 ? second : NULL, &scope, arena,
                         &series[i], error))
            return FALSE;
    if (event)
        plot.selected = (PskTarget){PSK_TARGET_DAY, event->day};
    plot.selects_next_day = event && event->last_day > event->day;
    g_string_append(calls, "{plot");
    for (guint width = 0; width < N_WIDTHS; width++)
        append_scene(calls, psk_draw_series(&plot, &plot_canvases[width]), width);
    g_string_append_c(calls, '}');
    return TRUE;
}

gboolean psk_calls_append_factor_graph(GString *calls, const PskSite *site, guint64 event,
                                       GError **error)
{
    g_autoptr(PskExplanation) explanation = psk_query_explain(site->release->query, event, error);
    if (explanation && explanation->weights) {
        PskFactorGraph graph = {explanation->event, &explanation->factors, explanation->assignment};
        append_scene(g_string_append(calls, "{graph"), psk_draw_factor_graph(&graph, &graph_canvas),
                     WIDE);
        g_string_append_c(calls, '}');
    }
    return explanation != NULL;
}

void psk_calls_append_timeline(GString *calls, const GArray *days)
{
    g_autofree PskTimelineDay *bars = g_new(PskTimelineDay, days->len);
    for (guint i = 0; i < days->len; i++) {
        const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
        bars[i] = (PskTimelineDay){day->date, day->n_articles, day->is_thin};
    }
    g_string_append(calls, "{plot");
    for (guint width = 0; width < N_WIDTHS; width++)
        append_scene(calls,
                     psk_draw_timeline(&(PskTimeline){bars, days->len}, &timeline_canvases[width]),
                     width);
    g_string_append_c(calls, '}');
}

gboolean psk_calls_append_growth(GString *calls, const PskSite *site, GError **error)
{
    g_autoptr(GArray) days =
        psk_query_measure_growth(site->release->query, site->release->pairs, error);
    if (!days)
        return FALSE;
    /* Years of days would make the home page heavy, so every few are enough, up to the last. */
    guint step = days->len / MOST_DAYS + 1;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    g_autoptr(GArray) diverse = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint i = (days->len - 1) % step; i < days->len; i += step) {
        const PskGrowthDay *day = &g_array_index(days, PskGrowthDay, i);
        g_array_append_vals(all, &(PskPoint){day->date, day->n_pairs}, 1);
        g_array_append_vals(diverse, &(PskPoint){day->date, day->n_diverse_pairs}, 1);
    }
    PskCurve curves[] = {{"all pairs", all}, {"diverse pairs", diverse}};
    PskCurvePlot plot = {curves, G_N_ELEMENTS(curves), .is_dated = TRUE};
    g_string_append(calls, "{plot");
    for (guint width = 0; width < N_WIDTHS; width++)
        append_scene(calls, psk_draw_curves(&plot, &plot_canvases[width]), width);
    g_string_append_c(calls, '}');
    return TRUE;
}

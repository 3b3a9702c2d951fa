#include "../support/support.h"
#include "scenes.h"

#include "base/error.h"
#include "draw/curve-plot.h"
#include "draw/paint.h"
#include "draw/series-plot.h"
#include "draw/svg.h"
#include "draw/text.h"
#include "draw/timeline.h"

#include <libxml/parser.h>
#include <math.h>

/* 1 March 2021. The three days from GAP on have no data. */
enum { START = 18687, N_DAYS = 60, GAP = 20, SPIKE = 40, THIN = 50 };

static const PskCanvas canvas = {760, 300};

static void fill_days(PskSeriesDay *days, guint level)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(level);
    for (guint i = 0; i < N_DAYS; i++) {
        guint count = level + g_rand_int_range(random, 0, 5) + (i == SPIKE ? 5 * level : 0);
        days[i] = (PskSeriesDay){START + i + (i >= GAP ? 3 : 0),
                                 {i == THIN ? 1 : count, 3, i == THIN ? 90 : 2000},
                                 {i > 0, i == THIN, i == SPIKE, i == THIN ? 0.5 : level + 2}};
    }
}

static PskScene *draw_two_series(PskSeriesPlot plot, const char *name, const PskCanvas *size)
{
    PskSeriesDay days[2][N_DAYS];
    fill_days(days[0], 12);
    fill_days(days[1], 4);
    PskPlotSeries series[] = {{name, days[0], N_DAYS}, {"Tellwave", days[1], N_DAYS}};
    plot.series = series;
    plot.n_series = G_N_ELEMENTS(series);
    return psk_draw_series(&plot, size);
}

static void test_steps(void)
{
    static const double cases[][3] = {{10, 5, 2},    {11, 5, 5},     {1, 10, 0.1}, {0.03, 4, 0.01},
                                      {9e5, 3, 5e5}, {70, 0.2, 100}, {0, 5, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpfloat_with_epsilon(psk_choose_step(cases[i][0], cases[i][1]), cases[i][2],
                                       1e-9);
}

static void test_date_ticks(void)
{
    static const struct {
        int n_days;
        const char *ticks;
    } cases[] = {
        {3, "2 Mar|3 Mar|4 Mar|"},
        {25, "8 Mar|15 Mar|22 Mar|"},
        {100, "Apr 2021|May 2021|Jun 2021|"},
        {360, "Apr 2021|Jul 2021|Oct 2021|Jan 2022|"},
        {1200, "2022|2023|2024|"},
        {12000, "2030|2040|2050|"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskDateUnit unit;
        g_autoptr(GArray) dates = psk_choose_dates(START + 1, START + cases[i].n_days, 4, &unit);
        g_autoptr(GString) ticks = g_string_new(NULL);
        for (guint tick = 0; tick < dates->len; tick++)
            g_string_append_printf(
                ticks, "%s|",
                psk_format_tick(&canvas, g_array_index(dates, PskDate, tick), unit).text);
        g_assert_cmpstr(ticks->str, ==, cases[i].ticks);
    }
}

static void test_words(void)
{
    g_assert_cmpstr(psk_format_number(&canvas, -123456.78, 1).text, ==, "-123,456.8");
    g_assert_cmpstr(psk_format_number(&canvas, 999, 0).text, ==, "999");
    g_assert_cmpstr(psk_format_weight(&canvas, -1.3).text, ==, "−1.30");
    g_assert_cmpstr(psk_format_share(&canvas, 0.025, 1).text, ==, "2.5%");
    g_autofree char *fitted = psk_dup_fitted("Żółta łódź podwodna", (PskFont){.size = 10}, 50);
    g_assert_cmpstr(fitted, ==, "Żółta…");
}

static void test_series(void)
{
    PskSeriesPlot plot = {.selected = {PSK_TARGET_DAY, START + SPIKE + 3}};
    g_autoptr(PskScene) scene = draw_two_series(plot, "Norvik", &canvas);
    test_check_scene(scene, "series");
    g_assert_true(test_scene_says(scene, "no data") && test_scene_says(scene, "thin day"));
    g_assert_nonnull(strstr(scene->description, "Spikes: 13 Apr 2021."));
    g_assert_null(psk_scene_find(scene, (PskTarget){PSK_TARGET_DAY, START + GAP}));
    const PskSpot *day = psk_scene_find(scene, (PskTarget){PSK_TARGET_DAY, START + THIN + 3});
    g_assert_cmpstr(day->label, ==,
                    "23 Apr 2021\nNorvik: 1 of 90 (1.1%), usually 0.5, a thin day\n"
                    "Tellwave: 1 of 90 (1.1%), usually 0.5, a thin day");
    g_assert_cmpfloat_with_epsilon(psk_scale_invert(&scene->x, day->box.x), START + THIN + 2.5,
                                   1e-6);

    double gap = psk_scale_apply(&scene->x, START + GAP + 1);
    for (guint i = 0; i < scene->shapes->len; i++) {
        const PskShape *line = &g_array_index(scene->shapes, PskShape, i);
        if (line->kind == PSK_SHAPE_LINE && line->style.stroke >= PSK_ROLE_SERIES)
            g_assert_false(line->points->x < gap && line->points[line->n_points - 1].x > gap);
    }
}

static void test_any_window(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 200; i++) {
        PskSeriesPlot plot = {.as_share = i % 2,
                              .from = START + g_rand_double_range(random, -9, 70)};
        plot.to = plot.from + exp(g_rand_double_range(random, 0, 9));
        PskCanvas size = {g_rand_int_range(random, 300, 1500), g_rand_int_range(random, 200, 600)};
        g_autoptr(PskScene) scene = draw_two_series(plot, "Norvik", &size);
        test_check_scene(scene, NULL);
    }
    PskSeriesPlot plot = {.as_share = TRUE, .from = START + 36.8, .to = START + 55.2};
    g_autoptr(PskScene) scene = draw_two_series(plot, "Norvik", &(PskCanvas){360, 260});
    test_check_scene(scene, "series-zoomed");
}

static void test_little_data(void)
{
    PskPlotSeries series = {"Norvik", &(PskSeriesDay){START, {0, 0, 0}}, 0};
    for (; series.n_days < 2; series.n_days++) {
        g_autoptr(PskScene) scene = psk_draw_series(&(PskSeriesPlot){&series, 1}, &canvas);
        test_check_scene(scene, NULL);
        g_assert_true(test_scene_says(scene, series.n_days ? "1 Mar 2021" : "No data"));
    }
}

static void test_timeline(void)
{
    PskTimelineDay days[N_DAYS];
    for (guint i = 0; i < N_DAYS; i++)
        days[i] = (PskTimelineDay){START + i + (i >= GAP ? 3 : 0),
                                   i == THIN ? 600 : 4000 - 1500 * (i % 7 > 4), i == THIN};
    PskTimeline timeline = {days, N_DAYS, TRUE, START + 30, START + 55};
    g_autoptr(PskScene) scene = psk_draw_timeline(&timeline, &(PskCanvas){760, 80});
    test_check_scene(scene, "timeline");
    g_assert_cmpuint(scene->spots->len, ==, N_DAYS);
    const PskSpot *spot = psk_scene_hit(scene, scene->x.start + 1, 30);
    g_assert_cmpstr(spot->label, ==, "1 Mar 2021\nArticles: 4,000");
}

static void test_curves(void)
{
    static const PskPoint upper[] = {{0, 1}, {0.2, 0.95}, {0.5, 0.9}, {0.8, 0.7}, {1, 0.3}};
    static const PskPoint lower[] = {{0, NAN}, {0.1, 0.8}, {0.4, 0.65}, {0.7, 0.55}};
    g_autoptr(GArray) joint =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *upper), upper, 5);
    g_autoptr(GArray) pairwise =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *lower), lower, 4);
    PskCurve curves[] = {{"joint", joint}, {"pairwise", pairwise}};
    PskCurvePlot plot = {curves, 2, {"Recall", 0, 1}, {"Precision", 0.5, 1}};
    g_autoptr(PskScene) scene = psk_draw_curves(&plot, &(PskCanvas){480, 340});
    test_check_scene(scene, "curves");
    g_assert_cmpuint(scene->spots->len, ==, 7);
    g_assert_true(
        g_str_has_prefix(scene->description, "Precision against Recall. joint runs from"));
}

static void test_files(void)
{
    g_autoptr(PskScene) scene = draw_two_series((PskSeriesPlot){0}, "<b>\"&\x01\xff", &canvas);
    g_autofree char *svg = psk_scene_dup_svg(scene, PSK_THEME_DARK);
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), NULL, NULL, 0);
    g_assert_nonnull(document);
    xmlFreeDoc(document);
    g_assert_nonnull(strstr(svg, "class=\"fill-ink\">&lt;b&gt;&quot;&amp; "));
    g_assert_nonnull(strstr(svg, "data-id=\"day-2021-03-01\""));
    g_assert_nonnull(strstr(svg, "stroke-width=\"1.25\""));
    g_assert_nonnull(strstr(svg, "opacity=\"0.45\""));

    static const char *const files[][2] = {
        {"a.svg", "<svg"}, {"a.PNG", "\x89PNG"}, {"a.pdf", "%PDF"}};
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = test_scratch_path(files[i][0]);
        g_assert_true(psk_scene_save(scene, path, PSK_THEME_LIGHT, NULL));
        g_autofree char *contents = test_read_file(path);
        g_assert_true(g_str_has_prefix(contents, files[i][1]));
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *path = test_scratch_path("a.gif");
    psk_scene_save(scene, path, PSK_THEME_LIGHT, &error);
    g_assert_error(error, PSK_ERROR, PSK_ERROR_INPUT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/steps", test_steps);
    g_test_add_func("/draw/date-ticks", test_date_ticks);
    g_test_add_func("/draw/words", test_words);
    g_test_add_func("/draw/series", test_series);
    g_test_add_func("/draw/any-window", test_any_window);
    g_test_add_func("/draw/little-data", test_little_data);
    g_test_add_func("/draw/timeline", test_timeline);
    g_test_add_func("/draw/curves", test_curves);
    g_test_add_func("/draw/files", test_files);
    return g_test_run();
}

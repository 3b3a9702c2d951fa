/* The scenes of stories, series by the hour and the week, and captions, at every saved width. */
#include "../support/support.h"
#include "scenes.h"

#include "draw/caption.h"
#include "draw/growth-plot.h"
#include "draw/paint.h"
#include "draw/series-plot.h"
#include "draw/story-timeline.h"
#include "draw/wording-table.h"

enum { START = 18687 /* Monday, 1 March 2021 */, N_STORIES = 12, N_DAYS = 80 };

static const double widths[] = {321, 560, 680, 960, 1500};

#define LONG_HEADLINE                                                                              \
    "Norvik agrees to buy the chat app Tellwave for $400 million, weeks after regulators in "      \
    "three "                                                                                       \
    "countries said that they would look closely at any such deal"

/* With a caption too, which must move every part alike. */
static void check(PskScene *scene, const char *kind)
{
    g_autofree char *name = g_strdup_printf("%s-%.0f", kind, scene->canvas.width);
    PskCaption caption = {LONG_HEADLINE, "Daily Horn, Radio Kite", START, START + 9, "some news"};
    double height = scene->canvas.height + psk_caption_measure(&caption, &scene->canvas);
    psk_scene_add_caption(scene, &caption);
    g_assert_cmpfloat(scene->canvas.height, ==, height);
    g_assert_true(scene->canvas.width < 500 ||
                  test_scene_says(scene, "Daily Horn, Radio Kite · 1 Mar 2021 – 10 Mar 2021"));
    test_check_scene(scene, name);
    psk_scene_free(scene);
}

static void test_timeline(void)
{
    guint counts[N_DAYS];
    for (guint i = 0; i < N_DAYS; i++)
        counts[i] = i == 1 ? 400 : 4;
    PskStorySeries stories[N_STORIES];
    for (int i = 0; i < N_STORIES; i++) {
        PskStory story = {i + 1,
                          START + 7 * i,
                          i ? START + 7 * i + 2 : START + N_DAYS - 1,
                          1234,
                          56,
                          i == 3   ? ""
                          : i == 4 ? "\u202eTarn\u202c floods"
                                   : LONG_HEADLINE,
                          i == 3 ? "" : "Daily Horn"};
        stories[i] = (PskStorySeries){story, i == 2 ? 408 : 1234, 56, counts};
    }
    for (guint i = 0; i < G_N_ELEMENTS(widths); i++) {
        PskScene *scene = psk_draw_story_timeline(&(PskStoryTimeline){stories, N_STORIES},
                                                  &(PskCanvas){widths[i]});
        g_assert_cmpuint(scene->spots->len, ==, N_STORIES);
        const PskSpot *part = psk_scene_find(scene, (PskTarget){PSK_TARGET_STORY, 2});
        g_assert_true(g_str_has_suffix(part->label, "408 of its 1,234 articles"));
        g_assert_true(test_scene_says(scene, "(headline withheld)"));
        g_assert_true(test_scene_says(scene, "Tarn floods"));
        check(scene, "stories");
    }
    check(psk_draw_story_timeline(&(PskStoryTimeline){0}, &(PskCanvas){680}), "no-stories");
}

static void test_growth(void)
{
    static const guint lengths[] = {1, 5, 30, 500};
    PskStoryHour hours[500];
    for (guint i = 0; i < G_N_ELEMENTS(hours); i++)
        hours[i] = (PskStoryHour){i % 3 == 1 ? 0 : 2, i < 4 && i % 3 != 1 ? 2 : 0};
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        PskCoverage coverage = {
            .start = (gint64)START * PSK_SECONDS_PER_DAY + 22L * 3600, hours, lengths[i]};
        PskScene *scene = psk_draw_growth(&coverage, (PskTarget){0}, &(PskCanvas){widths[i], 260});
        const PskSpot *third = psk_scene_find(scene, (PskTarget){PSK_TARGET_DAY, START + 1, 0});
        g_assert_cmpstr(third ? third->label : "", ==,
                        i == 0 ? ""
                               : "2 Mar 2021, 00:00 UTC\nArticles in this hour: 2\n"
                                 "So far: 4 articles · 4 outlets");
        check(scene, "growth");
    }
}

static void test_wording(void)
{
    const char *phrases[] = {"{a0} die", "death of {a0}", "{a0} be pronounced dead on arrival",
                             "{a0} be killed", "{a0} pass away"};
    const char *outlets[] = {"Norland Public Broadcasting Corporation", "Daily Horn", "Radio Kite",
                             "Ledgerline"};
    PskWordingUse uses[60];
    for (guint i = 0; i < G_N_ELEMENTS(uses); i++)
        uses[i] = (PskWordingUse){i % 4, {.phrase = i % 7 % 5}};
    PskWording table = {1, {"Ada Okonta", ""}, phrases, 5, outlets, 4, NULL, uses, 60};
    for (guint w = 0; w < G_N_ELEMENTS(widths); w++) {
        PskScene *scene = psk_draw_wording(&table, 2, (PskTarget){0}, &(PskCanvas){widths[w]});
        /* Each use is in one cell, in its row's total, in its column's, and in that of all. */
        for (guint u = 0; u < table.n_uses; u++) {
            guint n_cells = 0;
            for (guint i = 0; i < scene->spots->len; i++)
                n_cells += psk_cell_holds(g_array_index(scene->spots, PskSpot, i).target,
                                          uses[u].outlet, uses[u].mention.phrase);
            g_assert_cmpuint(n_cells, ==, 4);
        }
        g_assert_true(test_scene_says(scene, "Other outlets"));
        g_assert_cmpstr(psk_scene_find(scene, (PskTarget){PSK_TARGET_CELL, 1, 0})->label, ==,
                        "Daily Horn: A die\nUses: 4 of 15 (27%)");
        check(scene, "wording");
    }
}

/* Three series that are the same on their first four points. */
static void test_steps(void)
{
    enum { N = 30 };
    static const char *const labels[] = {[PSK_STEP_DAY] = "2 Mar 2021\n",
                                         [PSK_STEP_HOUR] = "1 Mar 2021, 01:00 UTC\n",
                                         [PSK_STEP_WEEK] = "8 Mar 2021 – 14 Mar 2021\n"};
    for (PskStep step = 0; step <= PSK_STEP_WEEK; step++) {
        PskSeriesDay days[3][N];
        for (guint s = 0; s < 3; s++)
            for (int i = 0; i < N; i++)
                days[s][i] = (PskSeriesDay){
                    START + (step == PSK_STEP_HOUR ? i / 24 : i * psk_step_count_days(step)),
                    {i < 4 ? 5U + i : 10 + 10 * s, 2, 100},
                    .hour = step == PSK_STEP_HOUR ? i % 24 : 0};
        PskPlotSeries series[] = {{"a", days[0], N}, {"b", days[1], N}, {"c", days[2], N}};
        PskScene *scene = psk_draw_series(&(PskSeriesPlot){series, 3, .step = step},
                                          &(PskCanvas){widths[step + 1], 300});
        g_assert_true(g_str_has_prefix(
            psk_scene_find(scene, (PskTarget){PSK_TARGET_POINT, 0, 1})->label, labels[step]));
        g_autoptr(GString) turns = g_string_new(NULL);
        for (guint i = 0; i < scene->shapes->len; i++) {
            const PskShape *shape = &g_array_index(scene->shapes, PskShape, i);
            if (shape->style.n_turns)
                g_string_append_printf(turns, "%u of %u for %u, ", shape->style.turn,
                                       shape->style.n_turns, shape->n_points);
        }
        g_assert_cmpstr(turns->str, ==, "1 of 3 for 4, 2 of 3 for 4, ");
        test_check_scene(scene, "steps");
        psk_scene_free(scene);
    }
}

static void test_resolution(void)
{
    g_autoptr(PskScene) scene = psk_draw_story_timeline(&(PskStoryTimeline){0}, &(PskCanvas){96});
    g_autofree char *path = test_scratch_path("inch.png");
    g_assert_true(psk_scene_save(scene, path, PSK_THEME_LIGHT, NULL));
    cairo_surface_t *picture = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_image_surface_get_width(picture), ==, 300);
    cairo_surface_destroy(picture);
    g_autofree char *bytes = test_read_file(path);
    g_assert_cmpmem(bytes + 37, 8, "pHYs\0\0\x2e\x23", 8);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/story-timeline", test_timeline);
    g_test_add_func("/draw/growth", test_growth);
    g_test_add_func("/draw/wording", test_wording);
    g_test_add_func("/draw/steps", test_steps);
    g_test_add_func("/draw/resolution", test_resolution);
    return g_test_run();
}

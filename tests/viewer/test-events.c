/* Browsing events, reading a large graph, and the tour. */
#include "fixture.h"

#include "draw/graph-state.h"
#include "pipeline/paths.h"
#include "query/event-list.h"
#include "query/explain.h"
#include "tour/steps.h"

static void choose_option(Driven *window, const char *menu, guint position)
{
    gtk_drop_down_set_selected(driver_find(window, menu), position);
    driver_settle();
}

static void assert_first_row(Driven *window, const char *start)
{
    g_autofree char *rows = driver_read(driver_find(window, "event_list"));
    g_assert_cmpstr(g_str_has_prefix(rows, start) ? start : rows, ==, start);
}

static gboolean is_on(Driven *window, const char *heuristic)
{
    return gtk_switch_get_active(driver_find(window, heuristic));
}

static void test_browsing(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_show(window, "event");
    driver_press(driver_find(window, "list_split"), "All Events");
    assert_first_row(window, "Henrik Aldous-Marr");
    choose_option(window, "event_order", PSK_EVENTS_OLDEST_FIRST);
    assert_first_row(window, "Oskell + Parliament\n");
    driver_type(window, "event_search", "halcyra + pixel");
    assert_shows(driver_find(window, "browser"), "1 event\n");
    assert_first_row(window, "Halcyra + Pixelwren\n10\nA buy B, and 6 more phrases\n"
                             "5 Mar 2025 – 6 Mar 2025\n");
    driver_choose(window, "event_list", "Pixelwren");
    assert_shows(driver_find(window, "title"), "Halcyra + Pixelwren");
    assert_shows(driver_find(window, "inspector"), " on 5 Mar 2025, and ");

    driver_press(driver_find(window, "list_split"), "All Events");
    choose_option(window, "event_filter", 1 + PSK_HEURISTIC_TENSE);
    assert_first_row(window, "The switch changes no event with these words.");
    driver_type(window, "event_search", "");
    driver_choose(window, "event_list", "Jotterly");
    g_assert_true(is_on(window, "spike") && !is_on(window, "tense"));
    assert_shows(window, "Now true: A invest in B.");

    driver_press(window, "Show Spike");
    driver_press(window, "Back");
    assert_shows(window, "Now true: A invest in B.");
    driver_press(window, "Back");
    assert_shows(driver_find(window, "title"), "Halcyra + Pixelwren");
    g_assert_true(is_on(window, "tense"));

    /* Most of this event's articles are of its second day. */
    driver_press(driver_find(window, "list_split"), "All Events");
    driver_type(window, "event_search", "kesh");
    driver_choose(window, "event_list", "Veskian army");
    assert_shows(window, "Articles: 2 on 4 Apr 2025, and 8 on 5 Apr 2025.");
    driver_press(window, "Show Spike");
    assert_shows(driver_find(window, "day_panel"), "5 Apr 2025 · Veskian army + Kesh");
}

static guint count_pairs(PskFigure *graph)
{
    const GArray *spots = psk_figure_get_scene(graph)->spots;
    guint n = 0;
    for (guint i = 0; i < spots->len; i++)
        n += g_array_index(spots, PskSpot, i).target.kind == PSK_TARGET_PAIRWISE_FACTOR;
    return n;
}

static gboolean scrolls(Driven *window)
{
    GtkScrolledWindow *scroller = driver_find(driver_find(window, "pane"), "scroller");
    GtkAdjustment *down = gtk_scrolled_window_get_vadjustment(scroller);
    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(scroller);
    return gtk_adjustment_get_upper(down) > gtk_adjustment_get_page_size(down) ||
           gtk_adjustment_get_upper(across) > gtk_adjustment_get_page_size(across);
}

static void test_large_graph(void)
{
    enum { N = 9 };
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 800, 600);
    driver_show(window, "event");
    driver_press(driver_find(window, "list_split"), "All Events");
    choose_option(window, "event_order", PSK_EVENTS_BY_PHRASES);
    driver_choose(window, "event_list", "Zadie Vox");
    PskFigure *graph = driver_find(window, "graph");
    g_assert_cmpuint(count_pairs(graph), ==, 0);
    driver_pick(graph, psk_target_of_phrase(2));
    g_assert_cmpuint(count_pairs(graph), ==, N - 1);
    assert_shows(window, " of the event’s 9 articles.");
    driver_pick(graph, psk_target_of_pair(0, 2));
    g_assert_nonnull(psk_scene_find(psk_figure_get_scene(graph), psk_target_of_pair(2, 1)));
    gtk_toggle_button_set_active(driver_find(window, "all_pairs"), TRUE);
    g_assert_cmpuint(count_pairs(graph), ==, N * (N - 1) / 2);

    driver_settle();
    int height = gtk_widget_get_height(GTK_WIDGET(graph));
    driver_press(window, "Zoom In");
    driver_press(window, "Zoom In");
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(graph)), >, 1.3 * height);
    g_assert_true(scrolls(window));
    driver_press(window, "Fit the Whole Graph");
    g_assert_false(scrolls(window));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 800);
}

static void start_tour(Driven *window)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.tour", NULL));
    driver_settle();
}

static void test_tour(void)
{
    /* What the bar says, what the view below it shows, and the button that leads on. */
    static const char *const steps[][3] = {
        {"Parallel Headlines", "Corvane Wire", "Next"},
        {"An Event", "phrases are taken to say the same thing", "Next"},
        {"Heuristic 1", "A spike: ", "Next"},
        {"No Spike", "No two of the phrases", "Next"},
        {"Wexley College drops Latin", "2 of the 2 phrases", "Switch Spike Off"},
        {"Without the Spike", "Now false: A ditch B  ·  A drop B.", "Next"},
        {"invested in Jotterly in 2019", "3 of the 4 phrases", "Switch Tense Off"},
        {"Without Tense", "Now true: A invest in B.", "Next"},
        {"also fined Ivo Brandt", "2 of the 3 phrases", "Switch Discourse Off"},
        {"Without Discourse", "Now true: A fine B.", "Next"},
        {"factor graph", "Switch a heuristic off", "Next"},
        {"“A buy B” and “A snap up B”", "A rule: either phrase", "Next"},
        {"The Three Heuristics", "+ A invest in B", "Finish"},
    };
    g_assert_cmpuint(G_N_ELEMENTS(steps), ==, psk_tour_count_steps());
    g_autoptr(Driven) window = driver_open_window();
    driver_resize(window, 800, 600);
    driver_press(window, "Take the Tour");
    GtkWidget *tour = driver_find(window, "PskTour");
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        assert_shows(tour, steps[i][0]);
        assert_shows(driver_find(window, "views"), steps[i][1]);
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 800);
        g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 600);
        g_assert_true(gtk_root_get_focus(GTK_ROOT(window)) == driver_find(tour, "next"));
        /* Selecting a row must leave none above it blank. */
        if (g_str_has_prefix(steps[i][1], "A rule"))
            assert_shows(driver_find(window, "entries"), "A buy B  =  A purchase B");
        driver_press(tour, steps[i][2]);
    }
    g_assert_false(gtk_widget_get_visible(tour));

    start_tour(window);
    driver_press(tour, "Next");
    driver_press(tour, "Previous Step");
    assert_shows(tour, "1 of 13");
    driver_press(tour, "End the Tour");
    g_assert_false(gtk_widget_get_visible(tour));
}

/* As a sample from an earlier version does, or one that was mined with other weights. */
static void test_tour_without_examples(void)
{
    g_autofree char *path = psk_dup_sample_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *copy = fixture_copy_sample();
    g_mkdir_with_parents(folder, 0777);
    g_autoptr(GFile) from = g_file_new_for_path(copy), to = g_file_new_for_path(path);
    g_assert_true(g_file_copy(from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
    test_run_free(test_run_cli(NULL, "remove", path, "--from=2025-03-18", "--to=2025-03-18", NULL));
    test_run_free(test_run_cli(NULL, "mine", path, NULL));
    g_autoptr(Driven) window = driver_open_window();
    start_tour(window);
    assert_shows(window, "The Tour Needs the Sample");
    driver_press(window, "Restore the Sample");
    assert_shows(window, "Parallel Headlines");
}

static void test_narrow_details(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 1024, 640);
    fixture_open_takeover(window);
    driver_resize(window, 800, 600);
    driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_PHRASE});
    graphene_rect_t graph, details;
    g_assert_true(
        gtk_widget_compute_bounds(driver_find(window, "pane"), GTK_WIDGET(window), &graph));
    g_assert_true(
        gtk_widget_compute_bounds(driver_find(window, "inspector"), GTK_WIDGET(window), &details));
    g_assert_false(graphene_rect_intersection(&graph, &details, NULL));
    GtkAdjustment *across =
        gtk_scrolled_window_get_hadjustment(driver_find(driver_find(window, "pane"), "scroller"));
    g_assert_cmpfloat(gtk_adjustment_get_value(across), >, 0);
}

static gboolean paint_slowly(GtkWidget *widget, GdkFrameClock *clock, gpointer n_frames)
{
    enum { TWO_FRAMES = 34000 /* microseconds */, MOST_FRAMES = 3000 };
    g_usleep(TWO_FRAMES);
    g_assert_cmpuint(++*(guint *)n_frames, <, MOST_FRAMES);
    return G_SOURCE_CONTINUE;
}

/* Without a graphics card, an animation leaves no time between its frames. */
static void test_slow_frames(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    guint n_frames = 0;
    guint animation =
        gtk_widget_add_tick_callback(GTK_WIDGET(window), paint_slowly, &n_frames, NULL);
    while (n_frames < 2)
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.mine", NULL);
    PskDocument *document = psk_window_get_document(window);
    g_assert_true(psk_document_is_busy(document));
    while (psk_document_is_busy(document) || psk_document_has_requests(document))
        g_main_context_iteration(NULL, TRUE);
    gtk_widget_remove_tick_callback(GTK_WIDGET(window), animation);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/events/browsing", test_browsing);
    g_test_add_func("/events/large-graph", test_large_graph);
    g_test_add_func("/events/narrow-details", test_narrow_details);
    g_test_add_func("/events/slow-frames", test_slow_frames);
    g_test_add_func("/events/tour", test_tour);
    g_test_add_func("/events/tour-without-examples", test_tour_without_examples);
    return g_test_run();
}

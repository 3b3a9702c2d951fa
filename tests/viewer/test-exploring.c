/* From the sample through a spike, its event and what-if to a release. */
#include "fixture.h"
#include "query/method-list.h"

#include "release/release-view.h"
#include "widgets/save-button.h"

static PskFigure *find_plot(Driven *window)
{
    return driver_find(driver_find(window, "PskChartPlot"), "PskFigure");
}

static PskDate parse_date(const char *text)
{
    PskDate date = 0;
    g_assert_true(psk_date_parse(text, &date, NULL));
    return date;
}

static void flip(Driven *window, const char *name)
{
    GtkSwitch *toggle = driver_find(window, name);
    gtk_switch_set_active(toggle, !gtk_switch_get_active(toggle));
    driver_settle();
}

static void test_tour(void)
{
    g_autoptr(Driven) window = driver_open_window();
    driver_press(window, "Try the Sample");
    assert_shows(window, "1200 new articles.");
    driver_show(window, "bursts");
    assert_shows(window, "A spike:");

    driver_type(window, "search", "halc");
    driver_choose(window, "completions", "Halcyra");
    assert_shows(window, "1 Series");
    fixture_plot(window, "Halcyra, Pixelwren");
    assert_shows(window, "3 Series");
    assert_shows(driver_find(window, "articles"), "Halcyra snaps up Pixelwren");

    driver_choose(window, "events", "Pixelwren");
    assert_shows(window, "How to Read the Graph");
    driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_EVENT_FACTOR});
    assert_shows(window, "pair_spike");
    flip(window, "spike");
    assert_shows(window, "switched off");
    assert_shows(window, " instead of ");

    driver_show(window, "release");
    g_autofree char *folder = test_scratch_path("release");
    psk_release_view_set_folder(driver_find(window, "PskReleaseView"), folder);
    driver_press(window, "Make the Release");
    assert_shows(window, "Open the Site");
    assert_shows(window, "List what is new and gone");
    g_autofree char *path = g_build_filename(folder, "paraphrases.tsv", NULL);
    g_autofree char *table = test_read_file(path);
    assert_within(table, "{a0} acquire {a1}\t{a0} buy {a1}");
    adw_expander_row_set_expanded(driver_find(window, "credits"), TRUE);
    driver_settle();
    driver_type(window, "authors", "Okonta, Ada; Jon Halden");
    driver_press(window, "Make the Release");
    g_assert_null(driver_get_dialog(window));
    g_autofree char *descriptor = g_build_filename(folder, "datapackage.json", NULL);
    g_autofree char *package = test_read_file(descriptor);
    assert_within(package, "\"title\": \"Jon Halden\"");
    driver_type(window, "authors", "");
    psk_release_view_set_folder(driver_find(window, "PskReleaseView"), folder);
    driver_settle();
    g_assert_cmpstr(gtk_editable_get_text(driver_find(window, "authors")), ==,
                    "Okonta, Ada; Jon Halden");
}

static void test_pins(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_open_takeover(window);
    PskFigure *graph = driver_find(window, "graph");
    driver_pick(graph, (PskTarget){PSK_TARGET_PHRASE, 0});
    assert_shows(window, "Used by ");
    assert_shows(window, "True: it reports the event");
    driver_press(window, "Pin False");
    assert_shows(window, "False, because you pinned it.");
    assert_shows(window, "Now false: A ");

    driver_press(window, "Pin True");
    driver_pick(graph, (PskTarget){PSK_TARGET_EVENT});
    driver_press(window, "Pin False");
    assert_shows(window, "Impossible");
    g_assert_true(gtk_toggle_button_get_active(driver_find(window, "unpinned")));

    driver_press(window, "Reset");
    assert_shows(window, "Switch a heuristic off");
}

static void test_every_spot(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_open_takeover(window);
    PskFigure *graph = driver_find(window, "graph");
    g_autoptr(PskScene) scene = psk_figure_dup_scene(graph);
    static const char *const kinds[] = {
        [PSK_TARGET_EVENT] = "Variable Z",
        [PSK_TARGET_PHRASE] = "Variable Y",
        [PSK_TARGET_EVENT_FACTOR] = "Event factor",
        [PSK_TARGET_UNARY_FACTOR] = "Phrase factor",
        [PSK_TARGET_PAIRWISE_FACTOR] = "Pairwise factor",
        [PSK_TARGET_ARTICLE_FACTOR] = "Article factor",
    };
    for (guint i = 0; i < scene->spots->len; i++) {
        PskTarget target = g_array_index(scene->spots, PskSpot, i).target;
        g_signal_emit_by_name(graph, "picked", &target);
        assert_shows(driver_find(window, "inspector"), kinds[target.kind]);
    }
}

static void test_back(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_plot(window, "Oskell");
    fixture_show_pairs(window);
    driver_type(window, "search", "bought acquired");
    assert_shows(driver_find(window, "evidence"), "acquire");
    driver_press(driver_find(window, "evidence"), "Open the Factor Graph");
    g_autofree char *names = driver_read(driver_find(window, "title"));
    driver_press(window, "Show Spike");
    assert_shows(driver_find(window, "day_panel"), names);

    driver_press(window, "Back");
    assert_shows(driver_find(window, "PskEventView"), names);
    driver_press(window, "Back");
    g_assert_cmpstr(gtk_editable_get_text(driver_find(window, "search")), ==, "bought acquired");
    driver_press(window, "Back");
    assert_shows(driver_find(window, "day_panel"), "· Oskell\n");
    driver_press(window, "Back");
    assert_shows(window, "Largest Stories");
    g_assert_false(gtk_widget_is_sensitive(driver_find_button(window, "Back")));
}

static guint count_pairs(Driven *window)
{
    return g_ascii_strtoull(gtk_label_get_text(driver_find(window, "count")), NULL, 10);
}

static void sort_by(Driven *window, guint column, GtkSortType order)
{
    GtkColumnView *table = driver_find(window, "GtkColumnView");
    g_autoptr(GtkColumnViewColumn) found =
        g_list_model_get_item(gtk_column_view_get_columns(table), column);
    gtk_column_view_sort_by_column(table, found, order);
    driver_settle();
}

static void test_ranking(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_show_pairs(window);
    guint n_all = count_pairs(window);
    assert_shows(driver_find(window, "evidence"), "Rank 1 ");
    sort_by(window, 0, GTK_SORT_DESCENDING);
    g_autofree char *last = g_strdup_printf("Rank %u ", n_all);
    assert_shows(driver_find(window, "evidence"), last);
    sort_by(window, 4, GTK_SORT_DESCENDING);
    assert_shows(driver_find(window, "evidence"), " events · ");
    sort_by(window, 4, GTK_SORT_ASCENDING);
    assert_shows(driver_find(window, "evidence"), " 1 event · ");

    driver_press(window, "Diverse only");
    guint n_diverse = count_pairs(window);
    g_assert_cmpuint(n_diverse, <, n_all);
    gtk_range_set_value(driver_find(window, "confidence_scale"), 0.9);
    driver_settle();
    g_assert_cmpuint(count_pairs(window), <, n_diverse);
    driver_type(window, "search", "xylophone");
    driver_press(window, "Clear the Filters");
    g_assert_cmpuint(count_pairs(window), ==, n_all);
}

static void test_methods(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_show_pairs(window);
    GtkDropDown *menu = driver_find(window, "method_menu");
    gtk_drop_down_set_selected(menu, psk_method_list_find((PskMethod){"chirps"}));
    driver_settle();
    g_assert_cmpuint(gtk_drop_down_get_selected(menu), ==, 0);
    driver_press(driver_get_dialog(window), "Mine");
    g_assert_cmpuint(gtk_drop_down_get_selected(menu), ==,
                     psk_method_list_find((PskMethod){"chirps"}));
    assert_shows(driver_find(window, "table"), "Score\n");
    driver_press(driver_find(window, "evidence"), "Open the Factor Graph");
    assert_shows(window, "This method has no factor graph");
    driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_PHRASE, 0});
    assert_shows(window, "Used by ");

    driver_press(window, "Back");
    gtk_drop_down_set_selected(menu, 0);
    driver_settle();
    g_assert_null(driver_get_dialog(window));
    assert_shows(driver_find(window, "table"), "Confidence\n");
}

static void test_scope(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_show(window, "bursts");
    driver_pick(driver_find(window, "timeline"),
                (PskTarget){PSK_TARGET_DAY, parse_date("2025-03-24")});
    g_assert_cmpstr(gtk_editable_get_text(driver_find(window, "to_entry")), ==, "2025-03-24");
    assert_shows(driver_find(window, "bursts"), "24 Mar 2025");
    g_assert_false(fixture_shows(driver_find(window, "bursts"), "30 Mar 2025"));

    driver_type(window, "to_entry", "soon");
    g_signal_emit_by_name(driver_find(window, "to_entry"), "activate");
    g_assert_true(gtk_widget_has_css_class(driver_find(window, "to_entry"), "error"));
    driver_press(window, "All Days and Outlets");
    assert_shows(driver_find(window, "bursts"), "30 Mar 2025");

    fixture_plot(window, "Oskell");
    driver_press(driver_find(window, "outlet_menu"), "All outlets");
    driver_choose(window, "outlets", "Corvane Wire");
    assert_shows(driver_find(window, "summary"), " · 1 outlet,");
}

static double get_span(PskFigure *plot)
{
    return psk_figure_get_scene(plot)->x.to - psk_figure_get_scene(plot)->x.from;
}

static void test_plot(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_plot(window, "Halcyra");
    driver_press(window, "Compare");
    fixture_plot(window, "Oskell");
    assert_shows(window, "2 Series");
    fixture_plot(window, "?");
    assert_shows(window, "2 Series");
    assert_shows(window, "has no word to look for");

    PskFigure *plot = find_plot(window);
    driver_pick(plot, (PskTarget){PSK_TARGET_POINT, 0, 1});
    assert_shows(driver_find(window, "day_panel"), "4 Mar 2025 · Halcyra");
    g_assert_cmpfloat(get_span(plot), ==, 35);
    driver_press(window, "Zoom In");
    g_assert_cmpfloat_with_epsilon(get_span(plot), 35 / 1.5, 1e-6);
    double from = psk_figure_get_scene(plot)->x.from;
    g_signal_emit_by_name(plot, "dragged", 300.0, 200.0, TRUE);
    g_assert_cmpfloat(psk_figure_get_scene(plot)->x.from, >, from + 1);
    driver_press(window, "Share");
    g_assert_cmpfloat(psk_figure_get_scene(plot)->y.to, <=, 100);
}

static char *save(gpointer within, const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    psk_save_button_save(driver_find(within, "PskSaveButton"), path);
    while (!fixture_shows(gtk_widget_get_root(within), name))
        driver_settle();
    return test_read_file(path);
}

static void test_saving(void)
{
    static const char *const cases[][2] = {
        {"a.svg", "<svg"},
        {"a.png", "PNG"},
        {"a.pdf", "%PDF"},
        {"a.tsv", "\"'=\"\"Halcyra\"\"\"\t\t2025-03-03\t"},
    };
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_plot(window, "=\"Halcyra\"");
    GtkWidget *panel = gtk_widget_get_parent(driver_find(window, "PskChartPlot"));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *saved = save(panel, cases[i][0]);
        assert_within(saved, cases[i][1]);
    }
    g_autofree char *days = save(driver_find(window, "scope_bar"), "days.tsv");
    assert_within(days,
                  "day\tarticles\tthin\tscope_outlets\tscope_from\tscope_to\tsource\n2025-03-03\t");
    fixture_open_takeover(window);
    g_autofree char *graph = save(window, "graph.svg");
    assert_within(graph, "snap up");
}

static void test_one_slot(void)
{
    g_autofree char *news = g_test_build_filename(G_TEST_DIST, "query", "kinds.jsonl", NULL);
    g_autofree char *path = test_scratch_path("kinds.paraspike");
    test_run_free(test_run_cli(NULL, "import", path, news, NULL));
    test_run_free(test_run_cli(NULL, "mine", path, "--method=all-phrases", NULL));
    g_autoptr(Driven) window = driver_open_window();
    driver_take_file(window, path);
    driver_show(window, "event");
    assert_shows(window, "Mira Quennell\n20 Mar 2025 – 21 Mar 2025 · 8 articles");
    g_assert_true(
        gtk_widget_activate_action(driver_find(window, "graph"), "event.correct-second", NULL));
    driver_settle();
    g_assert_null(driver_get_dialog(window));

    driver_press(window, "Show Spike");
    assert_shows(window, "1 Series");
    assert_shows(driver_find(window, "events"), "20 Mar 2025 – 21 Mar 2025");
    driver_show(window, "labelling");
    assert_shows(window, "Mira Quennell\n20 Mar 2025 – 21 Mar 2025 · event 1 of");
    assert_shows(window, "death of ");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/exploring/tour", test_tour);
    g_test_add_func("/exploring/pins", test_pins);
    g_test_add_func("/exploring/every-spot", test_every_spot);
    g_test_add_func("/exploring/back", test_back);
    g_test_add_func("/exploring/ranking", test_ranking);
    g_test_add_func("/exploring/methods", test_methods);
    g_test_add_func("/exploring/scope", test_scope);
    g_test_add_func("/exploring/plot", test_plot);
    g_test_add_func("/exploring/saving", test_saving);
    g_test_add_func("/exploring/one-slot", test_one_slot);
    return g_test_run();
}

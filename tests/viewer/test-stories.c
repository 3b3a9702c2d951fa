/* An analyst's paths: from the largest stories to their sentences, outlets side by side in one
 * plot, and what can be saved. */
#include "fixture.h"

#include "story/spike.h"
#include "widgets/cursor.h"
#include "widgets/record-list.h"
#include "widgets/save-button.h"

static const PskSpot *find_spot(PskFigure *figure, const char *text)
{
    const GArray *spots = psk_figure_get_scene(figure)->spots;
    for (guint i = 0; i < spots->len; i++)
        if (strstr(g_array_index(spots, PskSpot, i).label, text))
            return &g_array_index(spots, PskSpot, i);
    g_error("no spot says \"%s\"", text);
}

static void pick(Driven *window, const char *figure, const char *text)
{
    driver_pick(driver_find(window, figure), find_spot(driver_find(window, figure), text)->target);
}

static void select_item(Driven *window, const char *menu, guint position)
{
    gtk_drop_down_set_selected(driver_find(window, menu), position);
    driver_settle();
}

static guint read_number(Driven *window, const char *label)
{
    return g_ascii_strtoull(gtk_label_get_text(driver_find(window, label)), NULL, 10);
}

static char *save(Driven *window, const char *button, const char *name, gboolean is_list)
{
    g_autofree char *path = test_scratch_path(name);
    (is_list ? psk_save_button_save_list : psk_save_button_save)(driver_find(window, button), path);
    while (!fixture_shows(window, name))
        driver_settle();
    return test_read_file(path);
}

/* Without the header. No row may come twice. */
static guint count_rows(const char *tsv)
{
    g_auto(GStrv) lines = g_strsplit(tsv, "\n", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = lines; *line; line++)
        g_assert_true(g_hash_table_add(seen, *line));
    return g_strv_length(lines) - 2;
}

static void check_cards(PskFigure *figure)
{
    GtkWidget *widget = GTK_WIDGET(figure);
    graphene_rect_t room =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    const GArray *spots = psk_figure_get_scene(figure)->spots;
    for (guint i = 0; i < spots->len; i += 3) {
        const PskSpot *spot = &g_array_index(spots, PskSpot, i);
        g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(widget, spot->label);
        graphene_rect_t card = psk_cursor_place_card(
            widget, GRAPHENE_RECT_INIT(spot->box.x, spot->box.y, spot->box.width, spot->box.height),
            label);
        g_assert_true(graphene_rect_contains_rect(&room, &card));
    }
}

static void test_overview(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 800, 600);
    PskFigure *stories = driver_find(window, "stories");
    g_assert_cmpuint(psk_figure_get_scene(stories)->spots->len, ==, 20);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(stories)), >=,
                    psk_figure_get_scene(stories)->canvas.height);
    /* A click gives the figure the focus, which must not move the list. */
    gtk_widget_grab_focus(GTK_WIDGET(stories));
    pick(window, "stories", "");
    driver_press(window, "All Stories");
    g_assert_cmpfloat(gtk_adjustment_get_value(
                          gtk_scrolled_window_get_vadjustment(driver_find(window, "scroller"))),
                      ==, 0);
    select_item(window, "limit", 0);
    check_cards(stories);
    g_autofree char *page = save(window, "save_stories", "page.svg", FALSE);
    assert_within(page, " outlets · headline of ");
    g_object_set(driver_find(window, "save_stories"), "size", "column", NULL);
    g_autofree char *svg = save(window, "save_stories", "stories.svg", FALSE);
    assert_within(svg, " width=\"321\"");
    assert_within(svg, ">The 10 largest stories<");
    assert_within(svg, ">Source: the corpus “copy”");
    g_autofree char *all = save(window, "save_stories", "all.tsv", TRUE);
    g_assert_cmpuint(count_rows(all), >, 20);

    driver_press(driver_find(window, "outlet_menu"), "All outlets");
    driver_choose(window, "outlets", "Daily Klaxon");
    pick(window, "timeline", "24 Mar 2025");
    g_assert_cmpfloat(psk_figure_get_scene(stories)->x.to - psk_figure_get_scene(stories)->x.from,
                      ==, 1);
    g_assert_true(g_str_has_suffix(find_spot(stories, " of its ")->label, " articles"));
    g_autofree char *days = save(window, "save_stories", "days.tsv", FALSE);
    assert_within(days, "\tDaily Klaxon\t2025-03-24\t2025-03-24\tthe corpus “copy”");
    driver_type(window, "story_search", "xylophone");
    assert_shows(window, "No headline here has those words.");
}

static void test_story(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 800, 600);
    driver_type(window, "story_search", "pixelwren");
    pick(window, "stories", "Halcyra");
    guint n_articles = read_number(window, "articles_title");
    g_autofree char *facts = g_strdup_printf("· %u articles · %u outlets", n_articles,
                                             read_number(window, "outlets_title"));
    assert_shows(driver_find(window, "facts"), facts);
    g_autofree char *articles = save(window, "save_articles", "articles.tsv", TRUE);
    g_assert_cmpuint(count_rows(articles), ==, n_articles);

    /* The first outlet is that of the first article. */
    g_auto(GStrv) cells = g_strsplit(strchr(articles, '\n'), "\t", 4);
    assert_shows(driver_find(window, "first"), cells[2]);
    psk_record_list_choose(driver_find(window, "outlets"), 0);
    driver_settle();
    assert_shows(driver_find(window, "articles_title"), cells[2]);
    g_assert_cmpuint(read_number(window, "articles_title"), <, n_articles);
    pick(window, "growth", "this hour: 1\n");
    assert_shows(driver_find(window, "articles_title"), "1 article · ");
    g_autofree char *growth = save(window, "save_growth", "growth.svg", FALSE);
    assert_within(growth, ">Growth of the story “Halcyra");
    g_assert_null(strstr(growth, "class=\"fill-chosen"));
    driver_press(window, "All Articles");
    g_assert_cmpuint(read_number(window, "articles_title"), ==, n_articles);

    driver_press(window, "Wording");
    check_cards(driver_find(window, "wording_table"));
    g_autofree char *cell = g_strdup(
        find_spot(driver_find(window, "wording_table"), "All outlets: A acquire B")->label);
    pick(window, "wording_table", cell);
    g_autofree char *uses = g_strdup_printf("\nUses: %u of ", read_number(window, "cell_count"));
    assert_within(cell, uses);
    assert_shows(driver_find(window, "sentences"), "acquire");
    const PskScene *scene = psk_figure_get_scene(driver_find(window, "wording_table"));
    const PskSpot *total = find_spot(driver_find(window, "wording_table"), "Klaxon: all phrases");
    g_assert_true(psk_scene_hit(scene, 20, total->box.y + total->box.height / 2) == total);
    g_autofree char *table = save(window, "save_wording", "wording.tsv", FALSE);
    assert_within(table, "\tHalcyra\tPixelwren\t");

    driver_press(window, "Spikes and Events");
    driver_choose(window, "spikes", "Pixelwren");
    assert_shows(window, "A spike:");
    driver_press(window, "Back");
    driver_choose(window, "events", "Pixelwren");
    driver_find(window, "graph");
    driver_press(window, "Back");
    driver_press(window, "Plot Its Series");
    assert_shows(driver_find(window, "day_panel"), " · “Halcyra");
    driver_press(window, "Back");
    driver_press(window, "Back");
    assert_shows(window, "Largest Stories");
}

static void add_outlet(Driven *window, const char *typed)
{
    driver_press(window, "Add an Outlet");
    driver_type(window, "outlet_search", typed);
    g_signal_emit_by_name(driver_find(window, "outlet_search"), "activate");
    driver_settle();
}

static void add_series(Driven *window, const char *names, const char *predicate,
                       const char *outlets)
{
    gtk_menu_button_popup(driver_find(driver_find(window, "series_menu"), "button"));
    driver_settle();
    driver_press(window, "Add a Series…");
    gtk_editable_set_text(driver_find(window, "words"), names);
    gtk_editable_set_text(driver_find(window, "predicate"), predicate);
    gtk_editable_set_text(driver_find(window, "outlets"), outlets);
    gtk_check_button_set_active(driver_find(window, "cluster"), TRUE);
    driver_press(window, "Plot");
}

static void test_outlets(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 1024, 640);
    fixture_plot(window, "Halcyra or Oskell");
    add_outlet(window, "klaxon");
    add_outlet(window, "corvane");
    assert_shows(window, "3 Series");
    g_autofree char *svg = save(window, "save_plot", "outlets.svg", FALSE);
    assert_within(svg, " width=\"680\" height=\"420\"");
    assert_within(svg, ">Coverage of Halcyra OR Oskell<");
    assert_within(svg, ">All outlets, Daily Klaxon, Corvane Wire · 3 Mar 2025 – 6 Apr 2025<");
    assert_within(svg, ">Share of the outlets’ own articles, by day<");
    g_assert_null(strstr(svg, "class=\"line-ink"));

    select_item(window, "step", PSK_STEP_WEEK);
    g_autofree char *weeks = save(window, "save_plot", "weeks.tsv", FALSE);
    g_assert_cmpuint(count_rows(weeks), ==, 15);
    assert_within(weeks, "\tDaily Klaxon\t\t\t\tweek\t");
    select_item(window, "step", PSK_STEP_HOUR);
    assert_shows(driver_find(window, "day_panel"), ":00 UTC · Halcyra OR Oskell · Corvane Wire");
    select_item(window, "step", PSK_STEP_DAY);

    add_series(window, "Halcyra", "", "Nobody Times");
    assert_shows(window, "Nobody Times");
    assert_shows(window, "3 Series");
    add_series(window, "Halcyra + Pixelwren", "bought", "");
    assert_shows(driver_find(window, "day_panel"), ": bought and its paraphrases · All outlets");
    assert_shows(driver_find(window, "articles"), "Halcyra snaps up Pixelwren");
    g_autofree char *articles = save(window, "save_articles", "articles.tsv", TRUE);
    g_autofree char *summary = g_strdup_printf(": %u articles · ", count_rows(articles));
    assert_shows(driver_find(window, "summary"), summary);

    /* The seventh is refused, and the first stays. */
    add_outlet(window, "aldermouth");
    add_outlet(window, "norland");
    fixture_plot(window, "Pixelwren");
    assert_shows(window, "The plot is full.");
    driver_resize(window, 800, 600);
    PskFigure *plot = driver_find(driver_find(window, "PskChartPlot"), "PskFigure");
    find_spot(plot, "Halcyra OR Oskell · All outlets");
    check_cards(plot);
    check_cards(driver_find(window, "timeline"));
}

/* The column falls from row to row, and no story comes twice. */
static void check_bursts(const char *tsv, guint column)
{
    enum { STORY = 7 };
    g_auto(GStrv) lines = g_strsplit(tsv, "\n", -1);
    g_autoptr(GHashTable) stories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double last = G_MAXDOUBLE;
    for (char **line = lines + 1; **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_assert_cmpfloat(g_ascii_strtod(cells[column], NULL), <=, last);
        last = g_ascii_strtod(cells[column], NULL);
        g_assert_true(!*cells[STORY] || g_hash_table_add(stories, g_strdup(cells[STORY])));
    }
    g_assert_cmpuint(g_hash_table_size(stories), >, 5);
}

static void test_bursts(void)
{
    enum { ARTICLES = 3, SCORE = 6 };
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 1024, 640);
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.show", "s", "bursts");
    assert_shows(window, "Looking for Bursts…");
    driver_settle();
    g_autofree char *surprising = save(window, "save_bursts", "surprising.tsv", TRUE);
    check_bursts(surprising, SCORE);
    select_item(window, "order", 1);
    g_autofree char *largest = save(window, "save_bursts", "largest.tsv", TRUE);
    check_bursts(largest, ARTICLES);

    fixture_open_takeover(window);
    driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_EVENT_FACTOR});
    g_autofree char *selected = save(window, "PskSaveButton", "selected.svg", FALSE);
    driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_EVENT});
    g_autofree char *other = save(window, "PskSaveButton", "other.svg", FALSE);
    g_assert_cmpstr(selected, ==, other);
    assert_within(other, ">Source: the corpus “copy”");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/stories/overview", test_overview);
    g_test_add_func("/stories/story", test_story);
    g_test_add_func("/stories/outlets", test_outlets);
    g_test_add_func("/stories/bursts", test_bursts);
    return g_test_run();
}

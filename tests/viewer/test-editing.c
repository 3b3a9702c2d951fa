/* Labels and corrections: saved at once, undone, kept by mining, and heeded by a release. */
#include "fixture.h"
#include "query/method-list.h"

#include "labelling/label-card.h"
#include "release/release-view.h"

#include <unistd.h>

static const char *get_path(Driven *window)
{
    return psk_document_get_path(psk_window_get_document(window));
}

static void act(Driven *window, const char *action)
{
    g_assert_true(gtk_widget_activate_action(driver_find(window, "PskWorkspace"), action, NULL));
    driver_settle();
}

static char *release(Driven *window, const char *file)
{
    g_autofree char *folder = test_scratch_path("release");
    driver_show(window, "release");
    psk_release_view_set_folder(driver_find(window, "PskReleaseView"), folder);
    driver_press(window, "Make the Release");
    g_autofree char *path = g_build_filename(folder, file, NULL);
    return test_read_file(path);
}

static void test_rejecting(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_show_pairs(window);
    driver_type(window, "search", "postpone delay");
    GtkWidget *evidence = driver_find(window, "evidence");
    assert_shows(evidence, "A delay B\nA postpone B");
    driver_press(window, "Reject");
    g_assert_false(fixture_shows(evidence, "A delay B\nA postpone B"));
    driver_press(driver_find(window, "AdwToastWidget"), "Undo");
    assert_shows(driver_find(window, "table"), "A delay B\nA postpone B");
    act(window, "project.redo");
    act(window, "project.mine");

    g_autofree char *table = release(window, "paraphrases.tsv");
    assert_within(table, "{a0} postpone {a1}");
    g_assert_null(strstr(table, "{a0} delay {a1}\t{a0} postpone {a1}"));
}

static GtkWindow *open_corrections(Driven *window, const char *entity)
{
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.correct", "s", entity);
    driver_settle();
    return driver_get_dialog(window);
}

static void test_hiding(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_open_takeover(window);
    GtkWindow *dialog = open_corrections(window, "Pixelwren");
    g_assert_false(gtk_widget_is_sensitive(driver_find_button(dialog, "Merge")));
    driver_press(dialog, "Hide");
    assert_shows(dialog, "“Pixelwren” is hidden");
    assert_shows(window, "No Event to Show");
    driver_press(dialog, "Remove This Correction");
    assert_shows(window, "Halcyra + Pixelwren");
    gtk_window_close(dialog);

    act(window, "project.undo");
    g_autofree char *events = release(window, "events.tsv");
    g_assert_null(strstr(events, "\tPixelwren\t"));
}

static void test_hiding_what_is_plotted(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_plot(window, "Halcyra + Pixelwren");
    assert_shows(window, "3 Series");
    GtkWindow *dialog = open_corrections(window, "Pixelwren");
    driver_press(dialog, "Hide");
    gtk_window_close(dialog);
    assert_shows(window, "1 Series");

    fixture_plot(window, "Pixelwren");
    assert_shows(window, "Nothing Plotted Yet");
    fixture_plot(window, "Halcyra");
    assert_shows(window, "1 Series");
}

static void test_merging(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    GtkWindow *dialog = open_corrections(window, "Pixelwren");
    driver_type(dialog, "other", "Inkling");
    driver_press(dialog, "Merge");
    driver_type(dialog, "entity", "Rovers");
    driver_type(dialog, "other", "Selwick Rovers");
    driver_press(dialog, "Split");
    gtk_window_close(dialog);
    assert_shows(window, "apply when you mine again");
    driver_press(driver_find(window, "status_bar"), "Mine Again");
    g_assert_false(fixture_shows(window, "apply when you mine again"));

    dialog = open_corrections(window, "");
    assert_shows(dialog, "“Pixelwren” means “Inkling”");
    assert_shows(dialog, "never means");
    gtk_window_close(dialog);
}

static void label_first_two(Driven *window)
{
    psk_label_card_set_ticked(driver_find(window, "card"), 3);
    driver_press(window, "Save (Enter)");
}

static void test_labelling(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_open_takeover(window);
    driver_press(window, "Label");
    psk_label_card_set_ticked(driver_find(window, "card"), 1);
    driver_press(window, "Save (Enter)");
    assert_shows(window, "A paraphrase takes two.");
    label_first_two(window);
    assert_shows(window, "1 event labelled here");
    g_autoptr(TestRun) saved =
        test_run_cli(NULL, "label", "export", get_path(window), "--events", NULL);
    assert_within(saved->out, "Pixelwren");

    act(window, "project.undo");
    assert_shows(window, "0 events labelled here");
    assert_shows(driver_find(window, "title"), "Pixelwren");
    act(window, "project.redo");
    assert_shows(window, "· labelled");
    g_assert_cmphex(psk_label_card_get_ticked(driver_find(window, "card")), ==, 3);
    driver_press(window, "Remove the Label");
    assert_shows(window, "0 events labelled here");
}

static guint64 get_weights_stamp(Driven *window)
{
    return psk_document_get_overview(psk_window_get_document(window))
        ->summary->provenance.weights_stamp;
}

static void test_retraining(void)
{
    enum { N_LABELS = 16 }; /* enough to train on even without the shipped ones */
    g_autoptr(Driven) window = fixture_open_sample();
    driver_show(window, "labelling");
    for (guint i = 0; i < N_LABELS; i++)
        label_first_two(window);
    driver_press(window, "Retrain");
    g_autofree char *before = driver_read(driver_find(window, "basis"));
    driver_press(window, "None (N)");
    driver_press(window, "Retrain");
    g_assert_false(fixture_shows(window, before));
    g_autofree char *figures = driver_read(driver_find(window, "figures"));
    g_assert_true(g_regex_match_simple("Precision\n[01]\\.\\d+\n[-+]0\\.\\d+\n", figures, 0, 0));
    assert_within(psk_figure_get_scene(driver_find(window, "curves"))->description,
                  "Without your labels");
    gtk_drop_down_set_selected(driver_find(window, "curve_menu"), 2);
    driver_settle();
    assert_within(psk_figure_get_scene(driver_find(window, "curves"))->description,
                  "Without tense");

    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 640);

    guint64 shipped = get_weights_stamp(window);
    driver_press(window, "Mine Again");
    assert_shows(window, "Your labels were used.");
    assert_shows(window, "17 events labelled here");
    g_assert_cmphex(get_weights_stamp(window), !=, shipped);

    /* A timer's mine keeps those weights, and the menu leads back to the shipped ones. */
    guint64 learned = get_weights_stamp(window);
    g_autoptr(TestRun) timer = test_run_cli(NULL, "mine", get_path(window), NULL);
    assert_within(timer->err, "learned with 17 of");
    psk_document_poll(psk_window_get_document(window));
    driver_settle();
    g_assert_cmphex(get_weights_stamp(window), ==, learned);
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.mine-with", "b", TRUE);
    driver_settle();
    assert_shows(window, "The shipped weights were used, not your labels.");
    g_assert_cmphex(get_weights_stamp(window), ==, shipped);

    fixture_show_pairs(window);
    gtk_drop_down_set_selected(driver_find(window, "method_menu"),
                               psk_method_list_find((PskMethod){"chirps"}));
    driver_settle();
    driver_press(driver_get_dialog(window), "Mine");
    assert_shows(window, "pairs mined.\n");
}

/* Real key presses, through the X server. */
static void press_keys(const char *keys)
{
    g_autofree char *command = g_strdup_printf(
        "xdotool search --onlyvisible --pid %d --name copy windowfocus --sync key --window 0 %s",
        getpid(), keys);
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    driver_settle();
}

static void press_key_of_view(Driven *window, const char *view)
{
    g_auto(GStrv) views = driver_list_views(window);
    guint position = 0;
    while (!g_str_equal(views[position], view))
        position++;
    g_autofree char *keys = g_strdup_printf("alt+%u", position + 1);
    press_keys(keys);
}

static void test_keyboard(void)
{
    g_autofree char *xdotool = g_find_program_in_path("xdotool");
    if (!xdotool) {
        g_test_skip("xdotool is absent");
        return;
    }
    g_autoptr(Driven) window = fixture_open_sample();
    press_key_of_view(window, "bursts");
    press_keys("ctrl+f H a l c y r a Return");
    assert_shows(driver_find(window, "day_panel"), "· Halcyra\n");
    press_key_of_view(window, "event");
    gtk_widget_grab_focus(driver_find(window, "graph"));
    press_keys("Home Return");
    g_assert_false(fixture_shows(window, "How to Read the Graph"));

    press_key_of_view(window, "labelling");
    press_keys("1 3 Down space");
    g_assert_cmphex(psk_label_card_get_ticked(driver_find(window, "card")), ==, 7);
    press_keys("Return");
    press_keys("n");
    assert_shows(window, "2 events labelled here");
    press_keys("ctrl+z");
    assert_shows(window, "1 event labelled here");
    press_keys("k");
    g_assert_cmphex(psk_label_card_get_ticked(driver_find(window, "card")), ==, 7);
    press_keys("alt+Left");
    driver_find(window, "PskEventView");
}

static gboolean is_tooltip(GtkWidget *widget, gconstpointer data)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow");
}

static void test_long_tooltip(void)
{
    g_autofree char *xdotool = g_find_program_in_path("xdotool");
    if (!xdotool) {
        g_test_skip("xdotool is absent");
        return;
    }
    g_autoptr(Driven) window = driver_open_window();
    g_autofree char *word = g_strnfill(2000, 'w');
    g_autofree char *text = g_strconcat("A title\n\nhttps://news.example/", word, NULL);
    gtk_widget_set_tooltip_text(driver_find(window, "content"), text);
    GtkWidget *tooltip = NULL;
    for (guint i = 0; !tooltip && i < 100; i++) {
        if (i % 10 == 0)
            g_spawn_command_line_sync(i % 20 ? "xdotool mousemove 20 300"
                                             : "xdotool mousemove 22 302",
                                      NULL, NULL, NULL, NULL);
        driver_settle();
        tooltip = driver_search(GTK_WIDGET(window), is_tooltip, NULL);
    }
    g_spawn_command_line_sync("xdotool mousemove 1900 1000", NULL, NULL, NULL, NULL);
    g_assert_nonnull(tooltip);
    g_assert_cmpint(gtk_widget_get_width(tooltip), <, 700);
    g_assert_cmpint(gtk_widget_get_height(tooltip), <, 300);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    test_shorten_data("labels", "events.jsonl.zst", 150);
    g_test_add_func("/editing/rejecting", test_rejecting);
    g_test_add_func("/editing/hiding", test_hiding);
    g_test_add_func("/editing/hiding-what-is-plotted", test_hiding_what_is_plotted);
    g_test_add_func("/editing/merging", test_merging);
    g_test_add_func("/editing/labelling", test_labelling);
    g_test_add_func("/editing/retraining", test_retraining);
    g_test_add_func("/editing/keyboard", test_keyboard);
    g_test_add_func("/editing/long-tooltip", test_long_tooltip);
    return g_test_run();
}

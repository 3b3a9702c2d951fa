/* In the language that $LANGUAGE names, every view fits a small screen and names its controls. */
#include "fixture.h"

#include <glib/gi18n.h>

enum { SCREEN_WIDTH = 1024, SCREEN_HEIGHT = 640 };

static gboolean lacks_name(GtkWidget *widget, gconstpointer data)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    gboolean is_named = gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
    if (PSK_IS_FIGURE(widget))
        return !is_named || !*psk_figure_get_scene(PSK_FIGURE(widget))->description;
    /* Those within GTK's own widgets are GTK's to name. */
    return GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)) && !is_named &&
           !GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget));
}

static void check(Driven *window)
{
    int width, height;
    GtkWidget *content = driver_find(window, "content");
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, SCREEN_WIDTH);
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, SCREEN_WIDTH, &height, NULL, NULL, NULL);
    g_assert_cmpint(height, <=, SCREEN_HEIGHT);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, SCREEN_WIDTH);
    GtkWidget *nameless = driver_search(content, lacks_name, NULL);
    g_assert_cmpstr(nameless ? G_OBJECT_TYPE_NAME(nameless) : NULL, ==, NULL);
}

static void test_views(void)
{
    if (g_strcmp0(g_getenv("LANGUAGE"), "en") != 0 && g_str_equal(_("Event"), "Event")) {
        g_test_skip("this C library translates nothing in the locale C.UTF-8");
        return;
    }
    g_autoptr(Driven) window = driver_open_window();
    check(window);
    g_autofree char *path = fixture_copy_sample();
    driver_take_file(window, path);
    g_auto(GStrv) views = driver_list_views(window);
    for (guint i = 0; views[i]; i++) {
        driver_show(window, views[i]);
        check(window);
    }
    driver_show(window, "event");
    static const PskTarget targets[] = {
        {PSK_TARGET_EVENT}, {PSK_TARGET_PHRASE}, {PSK_TARGET_PAIRWISE_FACTOR, 0, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(targets); i++) {
        driver_pick(driver_find(window, "graph"), targets[i]);
        check(window);
    }
}

static char *mine_crowded_event(void)
{
    g_auto(GStrv) verbs = g_strsplit(
        "buys acquires sues praises attacks joins leaves backs hires fires warns beats meets "
        "defends "
        "blames rejects approves bans fines accuses thanks helps visits invites ignores copies "
        "replaces overtakes rescues threatens criticises welcomes abandons supports",
        " ", -1);
    g_autoptr(GString) news = g_string_new("date,outlet,title\n");
    for (guint i = 0; verbs[i]; i++)
        g_string_append_printf(news, "2025-04-05,Paper %u,Zorvex %s Quimbly\n", i, verbs[i]);
    char *path = test_scratch_path("crowded.paraspike");
    g_autoptr(TestRun) import = test_run_cli(news->str, "import", path, "-", NULL);
    g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", path, NULL);
    g_assert_cmpint(mine->status, ==, 0);
    return path;
}

/* It scrolls, rather than shrink past reading or push the window open. */
static void test_largest_graph(void)
{
    g_autofree char *path = mine_crowded_event();
    g_autoptr(Driven) window = driver_open_window();
    driver_take_file(window, path);
    driver_show(window, "event");
    PskFigure *graph = driver_find(window, "graph");
    driver_pick(graph, (PskTarget){PSK_TARGET_PHRASE, PSK_MOST_PHRASES - 1});
    double zoom =
        gtk_widget_get_height(GTK_WIDGET(graph)) / psk_figure_get_scene(graph)->canvas.height;
    g_assert_cmpfloat(zoom, >, 0.8);
    check(window);
    driver_show(window, "labelling");
    check(window);
}

static void test_dialogs(void)
{
    static const char *const actions[] = {"win.show-help-overlay", "app.about"};
    g_autoptr(Driven) window = driver_open_window();
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL));
        driver_settle();
        GtkWindow *dialog = driver_get_dialog(window);
        g_assert_nonnull(dialog);
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(dialog)), <=, SCREEN_WIDTH);
        g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(dialog)), <=, SCREEN_HEIGHT);
        gtk_window_close(dialog);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/layout/views", test_views);
    g_test_add_func("/layout/largest-graph", test_largest_graph);
    g_test_add_func("/layout/dialogs", test_dialogs);
    return g_test_run();
}

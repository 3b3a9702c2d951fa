/* In the language that $LANGUAGE names, every view fits a small screen, names its controls and
 * lists no row twice. */
#include "fixture.h"

#include <glib/gi18n.h>

enum { SCREEN_WIDTH = 800, SCREEN_HEIGHT = 600 };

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

/* Fails the test for a list with two rows that read the same. */
static gboolean check_rows(GtkWidget *list, gconstpointer data)
{
    if (!GTK_IS_LIST_VIEW(list) && !GTK_IS_LIST_BOX(list))
        return FALSE;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GtkWidget *row = gtk_widget_get_first_child(list); row;
         row = gtk_widget_get_next_sibling(row)) {
        char *text = driver_read(row);
        g_assert_cmpstr(*text ? g_hash_table_lookup(seen, text) : NULL, ==, NULL);
        g_hash_table_add(seen, text);
    }
    return FALSE;
}

/* A window grows to what its content needs. */
static void check_size(gpointer window)
{
    g_assert_cmpint(gtk_widget_get_width(window), <=, SCREEN_WIDTH);
    g_assert_cmpint(gtk_widget_get_height(window), <=, SCREEN_HEIGHT);
}

static Driven *open_small_window(void)
{
    g_settings_set(driver_get_settings(), "window-size", "(ii)", SCREEN_WIDTH, SCREEN_HEIGHT);
    return driver_open_window();
}

static void check(Driven *window)
{
    GtkWidget *content = driver_find(window, "content");
    check_size(window);
    driver_search(content, check_rows, NULL);
    GtkWidget *nameless = driver_search(content, lacks_name, NULL);
    g_assert_cmpstr(nameless ? G_OBJECT_TYPE_NAME(nameless) : NULL, ==, NULL);
}

static void test_views(void)
{
    if (g_strcmp0(g_getenv("LANGUAGE"), "en") != 0 && g_str_equal(_("Event"), "Event")) {
        g_test_skip("this C library translates nothing in the locale C.UTF-8");
        return;
    }
    g_autoptr(Driven) window = open_small_window();
    check(window);
    g_autofree char *path = fixture_copy_sample();
    driver_take_file(window, path);
    g_auto(GStrv) views = driver_list_views(window);
    for (guint i = 0; views[i]; i++) {
        g_test_message("%s", views[i]);
        driver_show(window, views[i]);
        check(window);
    }
    driver_show(window, "paraphrases");
    const char *const buttons[] = {_("Rules"), _("Pairs"), _("Sentences"), _("Compare"),
                                   _("Try an Example")};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        driver_press(window, buttons[i]);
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
    g_autoptr(Driven) window = open_small_window();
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

static void check_dialog(Driven *window)
{
    driver_settle();
    GtkWindow *dialog = driver_get_dialog(window);
    g_assert_nonnull(dialog);
    check_size(dialog);
    gtk_window_close(dialog);
}

static void test_dialogs(void)
{
    static const char *const actions[] = {"win.show-help-overlay", "app.about", "win.collect"};
    g_autoptr(Driven) window = open_small_window();
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL));
        check_dialog(window);
    }
    g_autofree char *name = g_strnfill(120, 'w');
    g_autofree char *table = g_strdup_printf("%s,b,c,d,e,f,g,h\n1,%s,3,4,5,6,7,8\n", name, name);
    g_autofree char *news = test_write_file("wide.csv", table);
    driver_take_file(window, news);
    check_dialog(window);
    g_autofree char *path = fixture_copy_sample();
    driver_take_file(window, path);
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.correct", "s", "");
    check_dialog(window);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/layout/views", test_views);
    g_test_add_func("/layout/largest-graph", test_largest_graph);
    g_test_add_func("/layout/dialogs", test_dialogs);
    return g_test_run();
}

/* Getting news in, and what the window does when things go wrong or change under it. */
#include "fixture.h"

#include "../pipeline/intake/server.h"
#include "release/release-view.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

static const char takeover[] = "when,paper,head\n"
                               "05/04/2025,<b>Post</b> & Co,Zorvex buys Quimbly\n"
                               "05/04/2025,Herald,Zorvex acquires Quimbly for AT&T <3\n"
                               "05/04/2025,Courier,Zorvex purchases Quimbly in a surprise deal\n";

static const PskOverview *get_overview(Driven *window)
{
    return psk_document_get_overview(psk_window_get_document(window));
}

enum { TITLE, TEXT, DATE, OUTLET };

/* The file's first column is 1. */
static void choose_column(GtkWindow *dialog, int field, guint column)
{
    GtkWidget *menu = gtk_grid_get_child_at(driver_find(dialog, "columns"), field, 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), column);
    driver_settle();
}

static void test_import(void)
{
    g_autoptr(Driven) window = driver_open_window();
    g_autofree char *path = test_write_file("a&b <i>.csv", takeover);
    g_auto(GValue) files = G_VALUE_INIT;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_value_take_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array(&file, 1));
    g_autoptr(GListModel) controllers =
        gtk_widget_observe_controllers(driver_find(window, "content"));
    g_autoptr(GObject) target = g_list_model_get_item(controllers, 0);
    gboolean is_taken = FALSE;
    g_signal_emit_by_name(target, "drop", &files, 0.0, 0.0, &is_taken);
    driver_settle();
    assert_shows(driver_get_dialog(window), "~/a&b <i>.paraspike");
    GtkWindow *dialog = driver_get_dialog(window);
    assert_shows(dialog, "Choose the columns");
    assert_shows(driver_find(dialog, "first_rows"), "paper\n<b>Post</b> & Co\nHerald\nCourier\n");
    g_assert_false(gtk_widget_is_sensitive(driver_find(dialog, "confirm")));
    choose_column(dialog, TITLE, 3);
    choose_column(dialog, DATE, 1);
    g_assert_false(gtk_widget_is_sensitive(driver_find(dialog, "confirm")));
    g_assert_false(fixture_shows(dialog, "--"));
    assert_shows(dialog, "day and month cannot be told apart");
    adw_expander_row_set_expanded(driver_find(dialog, "AdwExpanderRow"), TRUE);
    driver_settle();
    adw_combo_row_set_selected(driver_find(dialog, "date_order"), 1);
    driver_settle();
    assert_shows(dialog, "These articles name no outlet.");
    choose_column(dialog, OUTLET, 2);
    assert_shows(driver_find(dialog, "first_rows"), "5 Apr 2025\nHerald\nZorvex acquires Quimbly");
    driver_press(dialog, "Import");
    assert_shows(window, "3 new articles.");
    driver_show(window, "bursts");
    assert_shows(window, "Nothing bursts here.");
    fixture_plot(window, "Zorvex");
    assert_shows(window, "5 Apr 2025 · Zorvex");
    driver_choose(window, "articles", "AT&T");
    fixture_dismiss(window, "for AT&T <3");

    g_autoptr(Driven) second = driver_open_window();
    assert_shows(driver_find(second, "recent"), "a&b <i>\n");
}

static void test_import_without_outlets(void)
{
    g_autoptr(Driven) window = driver_open_window();
    g_autofree char *path = test_write_file(
        "bare.jsonl", "{\"on\": \"2025-04-05\", \"meta\": {\"h\": \"Zorvex buys Quimbly\"}}\n");
    driver_take_file(window, path);
    GtkWindow *dialog = driver_get_dialog(window);
    assert_shows(driver_find(dialog, "first_rows"), "meta.h\nZorvex buys Quimbly\n");
    g_assert_false(fixture_shows(dialog, "--"));
    choose_column(dialog, DATE, 1);
    choose_column(dialog, TITLE, 2);
    driver_press(dialog, "Import");
    g_auto(GStrv) views = driver_list_views(window);
    for (guint i = 0; views[i]; i++) {
        driver_show(window, views[i]);
        assert_shows(window, "No article names its outlet.");
        g_assert_false(fixture_shows(window, "more days"));
    }
}

static void collect_from(Driven *window, const Server *server, const char *feeds)
{
    g_autofree char *list = server_expand(server, feeds);
    g_autofree char *path = test_write_file("feeds.txt", list);
    g_settings_set_value(driver_get_settings(), "feed-list", g_variant_new_bytestring(path));
    driver_press(window, "Collect Today’s News…");
    assert_shows(driver_get_dialog(window), "feeds.txt");
    driver_press(driver_get_dialog(window), "Collect");
}

static void test_collect(void)
{
    static const Route routes[] = {
        {"/feed", 200, NULL,
         "<rss version='2.0'><channel><title>Herald</title><item><title>Zorvex buys Quimbly</title>"
         "<pubDate>Sat, 05 Apr 2025 10:00:00 GMT</pubDate></item></channel></rss>"},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_autoptr(Driven) window = driver_open_window();
    collect_from(window, server, "BASE/gone\n");
    fixture_dismiss(window, "No feed could be read.");
    collect_from(window, server, "BASE/feed\n");
    assert_shows(window, "1 new article.");
}

static void start_mining(Driven *window)
{
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.mine", NULL);
    g_assert_true(psk_document_is_busy(psk_window_get_document(window)));
}

static void test_cancel(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    guint n_pairs = get_overview(window)->summary->n_pairs;
    start_mining(window);
    driver_press(driver_find(window, "status_bar"), "Cancel");
    assert_shows(window, "Cancelled.");
    g_assert_cmpuint(get_overview(window)->summary->n_pairs, ==, n_pairs);
    start_mining(window);
    driver_settle();
    assert_shows(window, "pairs mined.");
}

static void test_closing_at_work(void)
{
    Driven *window = fixture_open_sample();
    start_mining(window);
    gtk_window_close(GTK_WINDOW(window));
    GtkWindow *dialog = driver_get_dialog(window);
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    driver_press(dialog, "Stop and Close");
    g_assert_null(window);
}

static void make_newer(const char *path)
{
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    g_assert_cmpint(sqlite3_exec(database, "PRAGMA user_version = 1000", NULL, NULL, NULL), ==, 0);
    sqlite3_close(database);
}

static void cut_short(const char *path)
{
    g_assert_no_errno(truncate(path, 5000));
}

static void overwrite(const char *path)
{
    g_assert_true(g_file_set_contents(path, takeover, -1, NULL));
}

static void delete (const char *path)
{
    g_assert_no_errno(unlink(path));
}

static void test_bad_files(void)
{
    static const struct {
        void (*spoil)(const char *path);
        const char *message;
    } cases[] = {
        {make_newer, "Update Paraspike"},
        {cut_short, "The project is damaged."},
        {overwrite, "copy.paraspike"},
        {delete, "copy.paraspike"},
    };
    g_autoptr(Driven) window = driver_open_window();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = fixture_copy_sample();
        cases[i].spoil(path);
        driver_take_file(window, path);
        fixture_dismiss(window, cases[i].message);
        assert_shows(window, "Try the Sample");
        unlink(path);
    }
}

static void test_full_disk(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    g_autofree char *folder = test_scratch_path("release");
    fixture_show_pairs(window);
    driver_press(window, "Reject");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max});
    start_mining(window);
    driver_settle();
    fixture_dismiss(window, "the disk is full");
    driver_press(driver_find(window, "AdwHeaderBar"), "Undo");
    fixture_dismiss(window, "the disk is full");
    driver_show(window, "release");
    psk_release_view_set_folder(driver_find(window, "PskReleaseView"), folder);
    driver_press(window, "Make the Release");
    fixture_dismiss(window, "Could Not Make the Release");

    setrlimit(RLIMIT_FSIZE, &usual);
    driver_press(window, "Make the Release");
    assert_shows(window, "Open the Site");
    driver_press(driver_find(window, "AdwHeaderBar"), "Undo");
    g_assert_cmpuint(get_overview(window)->corrections->len, ==, 0);
}

static void wait_for(Driven *window, const char *text, gboolean is_shown)
{
    while (fixture_shows(window, text) != is_shown)
        driver_settle();
    driver_settle();
}

static void test_updated_by_the_cli(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    const char *path = psk_document_get_path(psk_window_get_document(window));
    fixture_plot(window, "Zorvex");
    assert_shows(window, "No article mentions it");
    g_autoptr(TestRun) import = test_run_cli("date,outlet,title\n"
                                             "2025-03-03,Herald,Zorvex buys Quimbly\n",
                                             "import", path, "-", NULL);
    wait_for(window, "have not been mined yet", TRUE);
    g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", path, NULL);
    g_assert_cmpint(mine->status, ==, 0);
    wait_for(window, "have not been mined yet", FALSE);
    assert_shows(window, "Zorvex buys Quimbly");
}

static void test_window_state(void)
{
    Driven *first = driver_open_window();
    gtk_window_set_default_size(GTK_WINDOW(first), 1100, 700);
    driver_settle();
    driver_close_window(first);
    g_autoptr(Driven) second = driver_open_window();
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(second), &width, &height);
    g_assert_cmpint(width, ==, 1100);
    g_assert_cmpint(height, ==, 700);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/projects/import", test_import);
    g_test_add_func("/projects/import-without-outlets", test_import_without_outlets);
    g_test_add_func("/projects/collect", test_collect);
    g_test_add_func("/projects/cancel", test_cancel);
    g_test_add_func("/projects/closing-at-work", test_closing_at_work);
    g_test_add_func("/projects/bad-files", test_bad_files);
    g_test_add_func("/projects/full-disk", test_full_disk);
    g_test_add_func("/projects/updated-by-the-cli", test_updated_by_the_cli);
    g_test_add_func("/projects/window-state", test_window_state);
    return g_test_run();
}

/* The viewer loses nothing, publishes nothing unasked, and shows news as it was written. */
#include "fixture.h"

#include "release/release-view.h"
#include "widgets/save-button.h"

#include <unistd.h>

static void run_cli(const char *input, const char *command, const char *path, const char *more)
{
    g_autoptr(TestRun) run = test_run_cli(input, command, path, more, NULL);
    g_assert_cmpstr(run->status == 0 ? "" : run->err, ==, "");
}

static Driven *open_news(const char *news)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    run_cli(news, "import", path, "-");
    run_cli(NULL, "mine", path, NULL);
    Driven *window = driver_open_window();
    driver_take_file(window, path);
    return window;
}

/* GTK's file chooser opens and closes the files that it lists, to guess their types. */
static void browse(const char *path)
{
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(GFileEnumerator) files =
        g_file_enumerate_children(folder, "standard::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    for (GFile *file; g_file_enumerator_iterate(files, NULL, &file, NULL, NULL) && file;)
        g_object_unref(g_file_read(file, NULL, NULL));
}

static void test_browsing_keeps_the_locks(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    const char *path = psk_document_get_path(psk_window_get_document(window));
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    fixture_show_pairs(window);
    driver_press(window, "Reject");
    browse(folder);
    run_cli(NULL, "bursts", path, NULL);
    g_assert_true(g_file_test(log, G_FILE_TEST_EXISTS));

    driver_press(window, "Reject");
    run_cli(NULL, "mine", path, NULL);
    psk_document_poll(psk_window_get_document(window));
    driver_settle();
    g_assert_null(driver_get_dialog(window));
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_query_list_corrections(query, arena, NULL);
    g_assert_cmpuint(corrections->len, ==, 2);
}

static void test_saving_spares_the_project(void)
{
    g_autofree char *copy = fixture_copy_sample();
    g_autofree char *path = test_scratch_path("days.tsv");
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autofree char *link = test_scratch_path("days.png");
    g_assert_no_errno(rename(copy, path));
    g_assert_no_errno(symlink(log, link));
    g_autoptr(Driven) window = driver_open_window();
    g_action_group_activate_action(G_ACTION_GROUP(window), "open-path",
                                   g_variant_new_bytestring(path));
    driver_settle();
    const char *names[] = {path, log, link};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        psk_save_button_save(driver_find(driver_find(window, "scope_bar"), "save"), names[i]);
        driver_settle();
        fixture_dismiss(window, "is a part of a project");
    }
    run_cli(NULL, "bursts", path, NULL);
}

static void test_saving_in_a_sandbox(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    g_setenv("FLATPAK_ID", PSK_APPLICATION_ID, TRUE);
    psk_save_button_save(driver_find(driver_find(window, "scope_bar"), "save"),
                         "/dev/shm/paraspike-test-home/days.png");
    driver_settle();
    g_unsetenv("FLATPAK_ID");
    fixture_dismiss(window, "the Flatpak cannot keep files in that folder");
}

static void test_titles(void)
{
    g_autoptr(Driven) window = open_news("date,outlet,title\n"
                                         "2025-04-05,Post,Zorvex will no longer use Quimbly\n"
                                         "2025-04-05,Herald,Zorvex will no longer sell Quimbly\n"
                                         "2025-04-05,Courier,Zorvex to stop selling Quimbly\n");
    fixture_plot(window, "Zorvex + Quimbly");
    g_autofree char *events = driver_read(driver_find(window, "events"));
    g_assert_true(g_regex_match_simple("^“Zorvex (will no longer use Quimbly”\n→\nPost|"
                                       "will no longer sell Quimbly”\n→\nHerald|"
                                       "to stop selling Quimbly”\n→\nCourier) · ",
                                       events, 0, 0));
}

static void test_text_stays_text(void)
{
    g_autoptr(Driven) window =
        open_news("date,outlet,title\n"
                  "2025-04-05,\xe2\x80\xaePost,Zorvex buys Quimbly for \xe2\x80\xae"
                  "12 & more\xe2\x80\xac\xe2\x80\xac\n"
                  "2025-04-05,A&B,Zorvex acquires Quimbly\n");
    fixture_plot(window, "Zorvex");
    assert_shows(window, "12 & more");
    g_assert_false(fixture_shows(window, "\xe2\x80\xae"));
    driver_choose(window, "events", "Quimbly");
    for (int phrase = 0; phrase < 2; phrase++) {
        driver_pick(driver_find(window, "graph"), (PskTarget){PSK_TARGET_PHRASE, phrase});
        assert_shows(window, "Used by 1 outlet");
        g_assert_false(fixture_shows(window, "\xe2\x80\xae"));
    }
}

static gboolean releases(Driven *window, const char *folder, const char *text)
{
    driver_press(window, "Make the Release");
    g_assert_null(driver_get_dialog(window));
    const char *grep[] = {"grep", "-rq", text, folder, NULL};
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)grep, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
    return status == 0;
}

static void test_release_keeps_text_out(void)
{
    g_autoptr(Driven) window =
        open_news("{\"date\":\"2025-04-05\",\"outlet\":\"Post\",\"title\":\"Zorvex buys Quimbly in "
                  "public\"}\n"
                  "{\"date\":\"2025-04-05\",\"outlet\":\"Herald\",\"restricted\":true,"
                  "\"title\":\"Zorvex acquires Quimbly behind a paywall\"}\n");
    const char *path = psk_document_get_path(psk_window_get_document(window));
    g_autofree char *folder = test_scratch_path("news-release");
    g_autoptr(TestRun) export =
        test_run_cli(NULL, "export", path, "-o", folder, "--no-text", "--min-confidence=0", NULL);
    g_assert_cmpint(export->status, ==, 0);
    driver_show(window, "release");
    gtk_spin_button_set_value(driver_find(window, "confidence_entry"), 0);
    g_assert_false(gtk_switch_get_active(driver_find(window, "sentences")));
    g_assert_false(releases(window, folder, "in public"));

    gtk_switch_set_active(driver_find(window, "sentences"), TRUE);
    g_assert_true(releases(window, folder, "in public"));
    g_assert_false(releases(window, folder, "a paywall"));
    gtk_switch_set_active(driver_find(window, "restricted"), TRUE);
    g_assert_true(releases(window, folder, "a paywall"));
}

static void test_private_posts_are_reported(void)
{
    g_autofree char *path = test_write_file(
        "posts.json",
        "[{\"id\":\"1\",\"created_at\":\"2025-04-05T10:00:00Z\",\"visibility\":\"public\","
        "\"account\":{\"acct\":\"post\"},\"content\":\"<p>Zorvex buys Quimbly</p>\"},"
        "{\"id\":\"2\",\"created_at\":\"2025-04-05T11:00:00Z\",\"visibility\":\"direct\","
        "\"account\":{\"acct\":\"post\"},\"content\":\"<p>Zorvex acquires Quimbly</p>\"}]");
    g_autoptr(Driven) window = driver_open_window();
    driver_take_file(window, path);
    driver_press(driver_get_dialog(window), "Import");
    assert_shows(window, "1 new article.");
    driver_press(window, "Details");
    fixture_dismiss(window, "public");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/safety/browsing", test_browsing_keeps_the_locks);
    g_test_add_func("/safety/saving", test_saving_spares_the_project);
    g_test_add_func("/safety/sandbox", test_saving_in_a_sandbox);
    g_test_add_func("/safety/text", test_text_stays_text);
    g_test_add_func("/safety/titles", test_titles);
    g_test_add_func("/safety/release", test_release_keeps_text_out);
    g_test_add_func("/safety/private-posts", test_private_posts_are_reported);
    return g_test_run();
}

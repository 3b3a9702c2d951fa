#include "fixture.h"

#include "base/data.h"

void fixture_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    driver_start();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

char *fixture_copy_sample(void)
{
    g_autoptr(GFile) mined = g_file_new_build_filename(g_get_home_dir(), "mined.paraspike", NULL);
    if (!g_file_query_exists(mined, NULL)) {
        g_autofree char *news = psk_data_dup_path("sample/news.jsonl");
        g_autoptr(TestRun) import =
            test_run_cli(NULL, "import", g_file_peek_path(mined), news, NULL);
        g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", g_file_peek_path(mined), NULL);
        g_assert_cmpint(mine->status, ==, 0);
    }
    char *path = test_scratch_path("copy.paraspike");
    g_autoptr(GFile) copy = g_file_new_for_path(path);
    g_assert_true(g_file_copy(mined, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    return path;
}

Driven *fixture_open_sample(void)
{
    g_autofree char *path = fixture_copy_sample();
    Driven *window = driver_open_window();
    driver_take_file(window, path);
    return window;
}

void fixture_plot(Driven *window, const char *typed)
{
    driver_show(window, "bursts");
    driver_type(window, "search", typed);
    g_signal_emit_by_name(driver_find(window, "search"), "activate");
    driver_settle();
}

void fixture_open_takeover(Driven *window)
{
    fixture_plot(window, "Halcyra + Pixelwren");
    driver_choose(window, "events", "Pixelwren");
}

void fixture_show_pairs(Driven *window)
{
    driver_show(window, "paraphrases");
    driver_press(window, "Pairs");
}

void fixture_dismiss(Driven *window, const char *part)
{
    GtkWindow *dialog = driver_get_dialog(window);
    g_assert_nonnull(dialog);
    assert_shows(dialog, part);
    driver_press(dialog, "Close");
    g_assert_null(driver_get_dialog(window));
}

gboolean fixture_shows(gpointer widget, const char *part)
{
    g_autofree char *shown = driver_read(widget);
    return strstr(shown, part) != NULL;
}

/* Merging one project into another. */
#include "projects.h"

#include "pipeline/project.h"

#include <glib/gstdio.h>

static char *say(int status, const char *const *arguments)
{
    return finish_cli(start_cli(arguments), status);
}

#define assert_says(part, ...)                                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(TestRun) run = test_run_cli(NULL, __VA_ARGS__, NULL);                            \
        g_assert_cmpint(run->status, ==, 0);                                                       \
        g_assert_cmpstr(strstr(run->err, part) ? (part) : run->err, ==, part);                     \
    }                                                                                              \
    G_STMT_END

/* Makes "whole" from the sample, and the mined projects "early.paraspike" and "late" from its days.
 */
static void split_sample(const char *last_early_day, const char *first_late_day)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_no_errno(g_chdir(folder));
    g_free(import_sample("whole"));
    const char *parts[][3] = {{"early.paraspike", "--to", last_early_day},
                              {"late", "--from", first_late_day}};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *news = run_expecting(0, "articles", "whole", parts[i][1], parts[i][2]);
        g_free(take_output(test_run_cli(news, "import", parts[i][0], "-", NULL), 0));
        run_ok("mine", parts[i][0]);
    }
}

static char *list_release(const char *project)
{
    g_autofree char *folder = g_strconcat(project, "-release", NULL);
    g_autofree char *path = g_build_filename(folder, "SHA256SUMS", NULL);
    run_ok("export", project, "-o", folder);
    char *sums = NULL;
    g_assert_true(g_file_get_contents(path, &sums, NULL, NULL));
    return sums;
}

static void reject(const char *path)
{
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    PskCorrection correction = {PSK_CORRECTION_REJECT_PAIR, "{a0} acquire {a1}", "{a0} buy {a1}"};
    g_assert_true(psk_project_add_correction(project, &correction, NULL));
}

static void test_same_release(void)
{
    split_sample("2025-03-12", "2025-03-13");
    reject("whole");
    reject("late");
    assert_says("Imported 1200 new articles from 2 files", "import", "joined", "late",
                "early.paraspike");
    assert_says("of which 0 parsed now", "mine", "joined");
    run_ok("mine", "whole");
    g_autofree char *joined = list_release("joined");
    g_autofree char *whole = list_release("whole");
    g_assert_cmpstr(joined, ==, whole);
    assert_says("Imported 0 new articles", "import", "joined", "late");
    assert_says("of which 0 parsed now", "mine", "joined");
}

static void answer(const char *project, const char *answers)
{
    g_free(take_output(
        test_run_cli(answers, "label", "read", project, "sheet", "-", "--judge=ana", NULL), 0));
}

static void test_keeps_what_is_here(void)
{
    split_sample("2025-03-12", "2025-03-12");
    run_ok("label", "draw", "late", "-n", "3", "-o", "sheet");
    answer("late", "1 y 2 y 3 y");
    answer("early.paraspike", "1 n");
    run_ok("remove", "early.paraspike", "--outlet", "Bytemill", "--from", "2025-03-12");
    g_autoptr(TestRun) merge = test_run_cli(NULL, "import", "early.paraspike", "late", NULL);
    g_assert_nonnull(strstr(merge->err, "New labels: 2."));
    g_assert_nonnull(strstr(merge->err, "answered otherwise in this project: 1."));
    g_autofree char *labels = run_expecting(0, "label", "export", "early.paraspike");
    g_assert_cmpuint(count_lines(labels), ==, 1 + 3);
    g_assert_nonnull(strstr(labels, "\"right\":false"));
    g_autofree char *removed =
        run_expecting(0, "articles", "early.paraspike", "--outlet", "Bytemill", "--from",
                      "2025-03-12", "--to", "2025-03-12");
    g_assert_nonnull(strstr(merge->err, "removed from this project"));
    g_assert_cmpstr(removed, ==, "");
}

static void test_bad_project_spares_the_rest(void)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_no_errno(g_chdir(folder));
    g_free(import_sample("sound"));
    g_free(test_write_file("bad.paraspike", "no database, whatever its name says\n"));
    g_autofree char *message =
        say(1, (const char *[]){"import", "p", "bad.paraspike", "sound", NULL});
    g_assert_nonnull(strstr(message, "bad.paraspike: not a Paraspike project"));
    g_autofree char *articles = run_expecting(0, "articles", "p");
    g_assert_cmpuint(count_lines(articles), ==, 1200);
}

static void test_first_format(void)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_no_errno(g_chdir(folder));
    const char *fixture = g_test_get_filename(G_TEST_DIST, "store/format-1.paraspike.gz", NULL);
    const char *unpack[] = {"sh", "-c", "gzip -dc \"$0\" >old", fixture, NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)unpack, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
    run_ok("import", "new", "old");
    g_autofree char *articles = run_expecting(0, "articles", "new");
    g_autofree char *labels = run_expecting(0, "label", "export", "new");
    g_autofree char *old_articles = run_expecting(0, "articles", "old");
    g_autofree char *old_labels = run_expecting(0, "label", "export", "old");
    g_assert_cmpstr(articles, ==, old_articles);
    g_assert_cmpuint(count_lines(labels), >, 1);
    g_assert_cmpuint(count_lines(labels), ==, count_lines(old_labels));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/merge/same-release", test_same_release);
    g_test_add_func("/merge/keeps-what-is-here", test_keeps_what_is_here);
    g_test_add_func("/merge/bad-project-spares-the-rest", test_bad_project_spares_the_rest);
    g_test_add_func("/merge/first-format", test_first_format);
    return g_test_run();
}

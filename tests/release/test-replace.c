/* An export over a folder that is already there. */
#include "exporting.h"

#include "base/data.h"
#include "release/output/folder.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define REFRESH_CHECKSUMS "find * -type f ! -name SHA256SUMS | sort | xargs sha256sum > SHA256SUMS"

static void assert_shell(const char *folder, const char *script)
{
    if (run_program(folder, (const char *[]){"sh", "-ec", script, NULL}) != 0)
        g_test_fail_printf("failed: %s", script);
}

static void test_replacing(Bench *bench, gconstpointer unused)
{
    g_autofree char *first = export_to(bench, "first", NULL);
    g_autofree char *folder = export_to(bench, "release", &(PskExportOptions){.previous = first});
    g_autofree char *link = test_scratch_path("link");
    g_assert_no_errno(symlink(folder, link));
    g_autofree char *added = test_write_file("release/.git/HEAD", "main");
    g_autofree char *leftover = test_write_file(".release.partial/new/paraphrases.tsv", "cut o");

    g_free(export_to(bench, "link/", NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test(added, G_FILE_TEST_EXISTS));
    g_assert_false(g_file_test(leftover, G_FILE_TEST_EXISTS));
    g_assert_cmpint(
        run_program(NULL, (const char *[]){"diff", "-r", "-x", ".git", first, folder, NULL}), ==,
        0);
}

static void test_refusals(Bench *bench, gconstpointer unused)
{
    g_autofree char *thesis = test_write_file("work/thesis.txt", "Chapter 1");
    g_free(test_write_file("other/datapackage.json", "{\"name\": \"census\"}"));
    g_free(test_write_file("other/SHA256SUMS", ""));
    g_autofree char *busy_path = test_scratch_path("busy");
    g_autoptr(PskFolder) busy = psk_folder_new(busy_path, NULL);
    const char *const cases[][2] = {
        {"work", "is not a release"},
        {"other", "is not a release"},
        {"work/thesis.txt", "this is a file"},
        {"work/thesis.txt/release", "Not a directory"},
        {"busy", "another export"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *scratch = test_scratch_path("");
        g_autofree char *folder = g_build_filename(scratch, cases[i][0], NULL);
        g_autoptr(TestRun) run =
            test_run_cli(NULL, "export", psk_project_get_path(bench->project), "-o", folder, NULL);
        if (run->status != 1 || !strstr(run->err, cases[i][1]))
            g_test_fail_printf("%s: %s", cases[i][0], run->err);
    }
    g_autofree char *text = test_read_file(thesis);
    g_assert_cmpstr(text, ==, "Chapter 1");

    const char *const names[] = {"../x", "/x", "a/../../x", "{a0}", ""};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_false(psk_folder_write(busy, names[i], "", 0, NULL));
}

/* The export dies, or is told, at its first write past 2,000 bytes. */
static void limit_file_size(gpointer is_told)
{
    signal(SIGXFSZ, is_told ? SIG_IGN : SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, 2000});
}

static void test_interrupted(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", NULL);
    g_autofree char *work = test_scratch_path(".release.partial");
    const char *const words[] = {g_getenv("PARASPIKE_CLI"),
                                 "export",
                                 psk_project_get_path(bench->project),
                                 "-o",
                                 folder,
                                 "--min-confidence",
                                 "0",
                                 NULL};
    for (int is_told = FALSE; is_told <= TRUE; is_told++) {
        int status = 0;
        g_assert_true(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_STDERR_TO_DEV_NULL,
                                   limit_file_size, GINT_TO_POINTER(is_told), NULL, NULL, &status,
                                   NULL));
        g_assert_true(is_told ? WEXITSTATUS(status) == 1 : WIFSIGNALED(status));
        g_assert_cmpint(g_file_test(work, G_FILE_TEST_EXISTS), ==, !is_told);
        assert_whole(folder);
        assert_holds(folder, "paraphrases.tsv", "integrate", FALSE);
    }
}

/* Each case changes a release, exports over it, and checks. $BACKUP is where edited files go. */
static void test_users_files(Bench *bench, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"true", "test ! -e $BACKUP; test ! -e gone.tsv; test ! -e pairs/changes.html"},
        {"echo a > notes.txt; echo b > pairs/ff.txt; mkdir empty; " REFRESH_CHECKSUMS,
         "grep a notes.txt; grep b pairs/ff.txt; test -d empty; test ! -e gone.tsv;"
         "grep notes.txt $BACKUP/SHA256SUMS"},
        {"echo mine >> index.html; echo mine >> gone.tsv; " REFRESH_CHECKSUMS,
         "grep mine $BACKUP/index.html; grep mine $BACKUP/gone.tsv; test ! -e $BACKUP/new.tsv"},
        {"sed -i /events.tsv/d site/written.txt; echo mine > events.tsv",
         "grep mine $BACKUP/events.tsv"},
        {"mv days ../elsewhere; ln -s ../elsewhere days; touch CNAME",
         "test -L $BACKUP/days; test -f ../elsewhere/index.html"},
        {"chmod 750 .; chmod 700 site; chmod 600 instances.tsv",
         "test \"$(stat -c %a . site instances.tsv | xargs)\" = '750 700 600'"},
        {"mkdir -m 700 own; touch own/a; chmod 640 own/a instances.tsv; chmod 2770 .",
         "test \"$(stat -c %a . own own/a instances.tsv | xargs)\" = '2770 700 640 640'"},
        /* As version 0.1.0 left it. */
        {"rm site/written.txt; echo a > notes.txt; echo mine >> index.html; echo mine >> "
         "new.tsv;" REFRESH_CHECKSUMS,
         "grep a notes.txt; grep mine $BACKUP/index.html; grep mine $BACKUP/new.tsv;"
         "test ! -e $BACKUP/instances.tsv; test ! -e gone.tsv; test ! -e pairs/changes.html;"
         "test $(stat -c %a $BACKUP/..) = 700"},
    };
    g_autofree char *first = export_to(bench, "first", NULL);
    g_setenv("BACKUP", "../.release.edited/1", TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("%u/release", i);
        g_autofree char *folder = export_to(bench, name, &(PskExportOptions){.previous = first});
        assert_shell(folder, cases[i][0]);
        g_free(export_to(bench, name, NULL));
        assert_shell(folder, cases[i][1]);
        assert_whole(folder);
        g_free(export_to(bench, name, NULL));
        assert_shell(folder, "test ! -e ../.release.edited/2; test ! -e ../.release.partial");
    }
}

/* Had this process lost its locks, the other would delete the -wal as it closes the project. */
static void test_live_project(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", NULL);
    g_autofree char *path = g_build_filename(folder, "news.paraspike", NULL);
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    fixture_correct(project, PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}", "{a0} sell {a1}");
    assert_shell(folder, REFRESH_CHECKSUMS "; stat -c '%i %h' . news.* > ../before");
    g_free(export_to(bench, "release", NULL));
    assert_shell(folder, "stat -c '%i %h' . news.* | cmp - ../before;"
                         "$PARASPIKE_CLI articles news.paraspike; test -s news.paraspike-wal");
    assert_whole(folder);
}

static void test_no_pairs(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", NULL);
    fixture_add_result(bench->project, "combined", 0);
    g_autoptr(GError) error = NULL;
    g_assert_false(psk_export(bench->project, folder, NULL, NULL, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_INPUT);
    assert_holds(folder, "paraphrases.tsv", "acquire", TRUE);
    for (int i = 0; i < 2; i++)
        g_free(export_to(bench, "empty", NULL));

    g_autoptr(TestRun) run =
        test_run_cli(NULL, "remove", psk_project_get_path(bench->project), "--id", "n1", NULL);
    g_assert_cmpint(run->status, ==, 0);
    fixture_add_result(bench->project, "combined", 0);
    g_free(export_to(bench, "release", NULL));
    assert_holds(folder, "instances.tsv", "Norvik", FALSE);
}

static void test_run_twice(void)
{
    g_autofree char *folder = test_scratch_path("");
    g_autofree char *sample = psk_data_dup_path("sample/news.jsonl");
    g_autofree char *news = test_read_file(sample);
    g_free(test_write_file("news.jsonl", news));
    assert_shell(
        folder,
        "$PARASPIKE_CLI run . -o release; cp release/SHA256SUMS .first;"
        "echo >> release/instances.jsonl;"
        "for i in 1 2; do $PARASPIKE_CLI run . -o release; done; cmp release/SHA256SUMS .first");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/replace/replacing", test_replacing);
    fixture_add_test("/replace/refusals", test_refusals);
    fixture_add_test("/replace/interrupted", test_interrupted);
    fixture_add_test("/replace/users-files", test_users_files);
    fixture_add_test("/replace/live-project", test_live_project);
    fixture_add_test("/replace/no-pairs", test_no_pairs);
    g_test_add_func("/replace/run-twice", test_run_twice);
    return g_test_run();
}

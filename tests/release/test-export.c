#include "../query/fixture.h"

#include "release/output/folder.h"
#include "release/release.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STATUS_SKIPPED = 77 };

static char *export_to(const Bench *bench, const char *name, const PskExportOptions *options)
{
    g_autoptr(GError) error = NULL;
    char *folder = test_scratch_path(name);
    psk_export(bench->project, folder, options, NULL, &error);
    g_assert_no_error(error);
    return folder;
}

static char *read_part(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return test_read_file(path);
}

static void assert_holds(const char *folder, const char *name, const char *part, gboolean holds)
{
    g_autofree char *text = read_part(folder, name);
    if ((strstr(text, part) != NULL) != holds)
        g_test_fail_printf("%s %s %s:\n%s", name, holds ? "lacks" : "holds", part, text);
}

/* The exit status, or STATUS_SKIPPED where the program is missing. */
static int run_program(const char *folder, const char *const *words)
{
    int status = 0;
    if (!g_spawn_sync(folder, (char **)words, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                      &status, NULL))
        return STATUS_SKIPPED;
    g_assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void assert_whole(const char *folder)
{
    g_assert_cmpint(run_program(folder, (const char *[]){"sha256sum", "-c", "SHA256SUMS", NULL}),
                    ==, 0);
}

static void test_rows(Bench *bench, gconstpointer unused)
{
    const char *const cases[][2] = {
        {"paraphrases.tsv",
         "rank\tpair_id\ttemplate1\ttemplate2\tconfidence\tscore\tchirps_score\tinstances\tevents\t"
         "days\toutlets\tdiverse\targ0\targ1\n"
         "1\tpc148288358982e59\t{a0} acquire {a1}\t{a0} buy {a1}\t0.9500\t2.5000\t0.0000\t2\t2\t2\t"
         "2\t1\tNorvik\tTellwave\n"},
        {"paraphrases.tsv", "\t0.7000\t-0.5000\t0.0000\t1\t1\t1\t2\t1\t'@home\t'-5%\n"},
        {"paraphrases.jsonl", "\"diverse\":1,\"arg0\":\"@home\",\"arg1\":\"-5%\"}\n"},
        {"instances.tsv",
         "\t" AWKWARD_ID "\t'+Plus\tjavascript:alert(1)\t\"\"\"A lone quote, @home "
         "and -5%  on two lines \\ <script>é\"\t0042\tDaily Horn\t\t"
         "\"'=HYPERLINK(\"\"x\"\") by @home to -5%\"\n"},
        {"instances.jsonl", "\"article1\":\"" AWKWARD_ID "\""},
        {"events.tsv", "objective\ne0000000000000002\t2024-10-06\tBrightmoor\tOakhaven\t3\t3.0000\t"
                       "1.5000\n"},
        {"clusters.tsv", "c0000000000000007\t{a0} snap up {a1}\t1.0000\t1\n"},
        {"chirps/rules.tsv", "{a0} acquire {a1}\t{a0} buy {a1}\t2\t2\n"},
        {"chirps/instances.tsv",
         "n3\t{a0} be acquired by {a1}\t{a0} be acquired by {a1}\tTellwave\tNorvik\t"
         "n1\t{a1} buy {a0}\t{a1} buy {a0}\tTellwave\tNorvik\n"},
        {"datapackage.json", "\"min_confidence\": 0.5"},
    };
    g_autofree char *folder = export_to(bench, "a/new/folder", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_holds(folder, cases[i][0], cases[i][1], TRUE);
    assert_holds(folder, "paraphrases.tsv", "integrate", FALSE);
    assert_whole(folder);
}

static void test_read_by_pandas(Bench *bench, gconstpointer unused)
{
    g_autofree char *script = g_test_build_filename(G_TEST_DIST, "release/read-back.py", NULL);
    g_autofree char *first = export_to(bench, "first", &(PskExportOptions){.min_confidence = 1});
    g_autofree char *second = export_to(bench, "second", &(PskExportOptions){.previous = first});
    const char *const folders[] = {first, second};
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        int status =
            run_program(NULL, (const char *[]){"/usr/bin/python3", script, folders[i], NULL});
        if (status == STATUS_SKIPPED) {
            g_test_skip("python3-pandas is not installed");
            return;
        }
        g_assert_cmpint(status, ==, 0);
    }
}

static void test_uncalibrated(Bench *bench, gconstpointer unused)
{
    fixture_add_result(bench->project, PSK_METHOD_CHIRPS, 6);
    g_autofree char *folder = export_to(
        bench, "release", &(PskExportOptions){{PSK_METHOD_CHIRPS}, .min_confidence = 0.9});
    assert_holds(folder, "paraphrases.tsv", "{a0} integrate {a1}\t\t-2.5000", TRUE);
    assert_holds(folder, "paraphrases.jsonl", "\"confidence\":null", TRUE);
    assert_holds(folder, "events.jsonl", "\"objective\":null", TRUE);
}

static void test_no_text(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", &(PskExportOptions){.no_text = TRUE});
    assert_holds(folder, "instances.tsv", "\tn1\tHarbour Post\thttps://post.example/1\t\n", TRUE);
    const char *const search[] = {"grep", "-r", "-E", "fans cheer|undisclosed|Dairy giant",
                                  ".",    NULL};
    g_assert_cmpint(run_program(folder, search), ==, 1);
}

static void test_changes(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder =
        export_to(bench, "release", &(PskExportOptions){.min_confidence = 0.8});
    fixture_correct(bench->project, PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}",
                    "{a0} acquire {a1}");
    g_free(export_to(bench, "release",
                     &(PskExportOptions){.min_confidence = 0.7, .previous = folder}));
    g_autofree char *gone = read_part(folder, "gone.tsv");
    g_assert_cmpstr(gone, ==,
                    "rank\tpair_id\ttemplate1\ttemplate2\tconfidence\n"
                    "1\tpc148288358982e59\t{a0} acquire {a1}\t{a0} buy {a1}\t0.9500\n");
    assert_holds(folder, "new.tsv", "confidence\n3\t", TRUE);
    assert_holds(folder, "new.tsv", "snap up", FALSE);
    assert_holds(folder, "instances.tsv", "pc148288358982e59", FALSE);
}

static void test_any_locale(Bench *bench, gconstpointer unused)
{
    g_autofree char *plain = export_to(bench, "plain", NULL);
    g_autofree char *locale = test_scratch_path("locales/de_DE");
    g_autofree char *locales = g_path_get_dirname(locale);
    if (run_program(
            NULL, (const char *[]){"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locale, NULL})) {
        g_test_skip("the package locales is not installed");
        return;
    }
    g_setenv("LOCPATH", locales, TRUE);
    g_assert_nonnull(setlocale(LC_ALL, "de_DE"));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_autofree char *german = export_to(bench, "german", NULL);
    setlocale(LC_ALL, "C");
    g_unsetenv("LOCPATH");
    g_assert_cmpint(run_program(NULL, (const char *[]){"diff", "-r", plain, german, NULL}), ==, 0);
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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/release/rows", test_rows);
    fixture_add_test("/release/read-by-pandas", test_read_by_pandas);
    fixture_add_test("/release/uncalibrated", test_uncalibrated);
    fixture_add_test("/release/no-text", test_no_text);
    fixture_add_test("/release/changes", test_changes);
    fixture_add_test("/release/any-locale", test_any_locale);
    fixture_add_test("/release/replacing", test_replacing);
    fixture_add_test("/release/refusals", test_refusals);
    fixture_add_test("/release/interrupted", test_interrupted);
    return g_test_run();
}

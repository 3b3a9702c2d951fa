/* The sample, from end to end. */
#include "newsroom.h"

static char *get_sample(void)
{
    return g_test_build_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
}

/* The checksums of every file of a release. */
static char *read_sums(const char *release)
{
    g_autofree char *path = g_build_filename(release, "SHA256SUMS", NULL);
    return test_read_file(path);
}

static char *run_sample(const char *name, const char *method, const char *option)
{
    g_autofree char *sample = get_sample();
    char *release = test_scratch_path(name);
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "run", sample, "-o", release, "--method", method, option, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==, "");
    return release;
}

static void assert_same_release(const char *first, const char *second)
{
    g_autofree char *first_sums = read_sums(first);
    g_autofree char *second_sums = read_sums(second);
    g_assert_cmpstr(first_sums, ==, second_sums);
}

static void test_finds_paraphrases(void)
{
    static const struct {
        const char *first, *second;
        gboolean listed;
    } cases[] = {
        {"{a0} buy {a1}", "{a0} acquire {a1}", TRUE},
        {"{a0} beat {a1}", "{a0} defeat {a1}", TRUE},
        {"{a0} resign from {a1}", "{a0} step down from {a1}", TRUE},
        {"{a0} beat {a1}", "{a1} lose to {a0}", TRUE},
        {"{a0} beat {a1}", "{a0} lose to {a1}", FALSE},
        {"{a0} shoot {a1}", "{a0} kill {a1}", FALSE},
        {"{a0} buy {a1}", "{a0} sell {a1}", FALSE},
    };
    g_autofree char *release = run_sample("release", "combined", NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s, %s", cases[i].first, cases[i].second);
        g_assert_cmpint(newsroom_find_pair(pairs, cases[i].first, cases[i].second) != NULL, ==,
                        cases[i].listed);
    }
}

static void test_threads(gconstpointer method)
{
    g_autofree char *one = run_sample("one", method, "-j1");
    g_autofree char *three = run_sample("three", method, "-j3");
    assert_same_release(one, three);
}

static void test_solvers(void)
{
    g_autofree char *search = run_sample("search", "newsspike", "--solver=search");
    g_autofree char *program = run_sample("program", "newsspike", "--solver=lp_solve");
    assert_same_release(search, program);
}

/* The sample's lines for each day, last line first, with the days shuffled. */
static GPtrArray *split_sample(void)
{
    g_autofree char *sample = get_sample();
    g_autofree char *text = test_read_file(sample);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    GPtrArray *days = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) day = g_string_new(NULL);
    const gsize length = strlen("2025-03-03");
    for (char **line = lines; *line; line++) {
        g_string_prepend(g_string_prepend_c(day, '\n'), *line);
        if (line[1] && strncmp(strstr(line[0], "2025-"), strstr(line[1], "2025-"), length) == 0)
            continue;
        g_ptr_array_insert(days, g_rand_int_range(random, 0, (int)days->len + 1),
                           g_strdup(day->str));
        g_string_truncate(day, 0);
    }
    return days;
}

static void test_day_by_day(void)
{
    g_autofree char *project = test_scratch_path("daily.paraspike");
    g_autoptr(GPtrArray) days = split_sample();
    g_assert_cmpuint(days->len, ==, 35);
    for (guint i = 0; i < days->len; i++) {
        g_autoptr(TestRun) import = test_run_cli(days->pdata[i], "import", project, "-", NULL);
        g_assert_cmpint(import->status, ==, 0);
        g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", project, NULL);
        g_assert_nonnull(strstr(mine->err, "of which 1 parsed now"));
    }
    g_autofree char *daily = test_scratch_path("daily");
    g_autoptr(TestRun) export = test_run_cli(NULL, "export", project, "-o", daily, NULL);
    g_assert_cmpint(export->status, ==, 0);
    g_autofree char *at_once = run_sample("at-once", "combined", NULL);
    assert_same_release(daily, at_once);
}

static void test_mistakes(void)
{
    g_autofree char *sample = get_sample();
    g_autofree char *release = test_scratch_path("release");
    g_autofree char *undated = test_write_file("undated.csv", "title\nNorvik buys Tellwave\n");
    const struct {
        const char *file, *option;
        int status;
        const char *said;
    } cases[] = {
        {"nowhere.csv", NULL, 1, "nowhere.csv"},
        {undated, NULL, 1, "undated.csv"},
        {sample, "--method=magic", 2, "newsspike"},
        {sample, "--as-published", 2, "--method"},
        {sample, "--background=other.paraspike", 2, "no use for --background"},
        {sample, "--weights=nowhere.weights", 1, "nowhere.weights"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run =
            test_run_cli(NULL, "run", cases[i].file, "-o", release, cases[i].option, NULL);
        g_assert_cmpint(run->status, ==, cases[i].status);
        g_assert_nonnull(strstr(run->err, cases[i].said));
        g_assert_false(g_file_test(release, G_FILE_TEST_EXISTS));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sample/finds-paraphrases", test_finds_paraphrases);
    g_test_add_data_func("/sample/threads/combined", "combined", test_threads);
    g_test_add_data_func("/sample/threads/chirps", "chirps", test_threads);
    g_test_add_func("/sample/solvers", test_solvers);
    g_test_add_func("/sample/day-by-day", test_day_by_day);
    g_test_add_func("/sample/mistakes", test_mistakes);
    return g_test_run();
}

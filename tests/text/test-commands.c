/* `parse`, `train parser` and `evaluate parser`. */
#include "../support/support.h"

static const char TREE[] = "1\tNorvik\tNorvik\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n"
                           "2\tbuys\tbuy\tVERB\tVBZ\t_\t0\troot\t_\t_\n"
                           "3\tTellwave\tTellwave\tPROPN\tNNP\t_\t2\tobj\t_\t_\n\n";

static char *repeat(const char *text, int times)
{
    GString *all = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

static void test_parse(void)
{
    g_autoptr(TestRun) run = test_run_cli("\n\xff\nNorvik buys Tellwave\r\n", "parse", NULL);
    g_autofree char *expected =
        g_strconcat("# sent_id = 3-1\n# text = Norvik buys Tellwave\n", TREE, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==, expected);
    g_assert_nonnull(strstr(run->err, "line 2: skipped"));
}

static void test_parse_conllu(void)
{
    g_autoptr(TestRun) run = test_run_cli("# date = 2020-05-15\n"
                                          "1\tNorvik\t_\t_\t_\t_\t_\t_\t_\t_\n"
                                          "2\tbuys\t_\t_\t_\t_\t_\t_\t_\t_\n"
                                          "3\tTellwave\t_\t_\t_\t_\t_\t_\t_\t_\n",
                                          "parse", "--conllu", NULL);
    g_autofree char *expected = g_strconcat("# date = 2020-05-15\n", TREE, NULL);
    g_assert_cmpstr(run->out, ==, expected);
}

static void test_threads_make_no_difference(void)
{
    g_autofree char *text = repeat("Norvik buys Tellwave. It pays $400m, says Reed.\nWhy?\n", 800);
    g_autofree char *path = test_write_file("texts.txt", text);
    g_autoptr(TestRun) one = test_run_cli(NULL, "parse", "-j", "1", path, NULL);
    g_autoptr(TestRun) two = test_run_cli(NULL, "parse", "-j", "2", path, NULL);
    g_assert_nonnull(strstr(one->out, "# sent_id = 1599-2\n"));
    g_assert_true(g_str_equal(one->out, two->out));
}

static void test_choosing_a_kernel(void)
{
    static const char text[] = "Norvik to buy Tellwave for $400m, says Reed, who founded it.\n";
    g_autoptr(TestRun) fastest = test_run_cli(text, "extract", NULL);
    g_setenv("PARASPIKE_KERNEL", "plain", TRUE);
    g_autoptr(TestRun) plain = test_run_cli(text, "extract", NULL);
    g_setenv("PARASPIKE_KERNEL", "mmx", TRUE);
    g_autoptr(TestRun) unknown = test_run_cli(text, "extract", NULL);
    g_unsetenv("PARASPIKE_KERNEL");
    g_assert_nonnull(strstr(plain->out, "{a0} buy {a1}"));
    g_assert_cmpstr(plain->out, ==, fastest->out);
    g_assert_cmpint(unknown->status, ==, 1);
    g_assert_nonnull(strstr(unknown->err, "PARASPIKE_KERNEL must be one that this processor has"));
}

static void test_failures(void)
{
    g_autofree char *junk = test_write_file("junk.txt", "Norvik buys Tellwave\n");
    const struct {
        const char *words[4];
        int status;
        const char *message;
    } cases[] = {
        {{"parse", "--model", junk}, 1, "junk.txt: not a parser model"},
        {{"parse", "--conllu", junk}, 1, "junk.txt: line 1: CoNLL-U has 10 columns"},
        {{"parse", "missing.txt"}, 1, "missing.txt"},
        {{"evaluate", "parser", "-"}, 1, "no sentence has a tree"},
        {{"train", "parser", junk}, 2, "-o MODEL is missing"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *words = cases[i].words;
        g_autoptr(TestRun) run = test_run_cli("", words[0], words[1], words[2], NULL);
        g_assert_cmpint(run->status, ==, cases[i].status);
        g_assert_nonnull(strstr(run->err, cases[i].message));
    }
}

static GBytes *train_model(const char *treebank, const char *path)
{
    g_autofree char *news = test_write_file(
        "news.csv",
        "date,title,text\n2020-05-15,Norvik buys big rival firm,It has bought a firm.\n");
    g_autoptr(TestRun) run = test_run_cli(NULL, "train", "parser", treebank, "--news", news,
                                          "--epochs", "2", "-o", path, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static void test_training_learns(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("it takes minutes under ASan, and the next test runs the same code");
    return;
#endif
    g_autofree char *trees = repeat(TREE, 20);
    g_autofree char *treebank = test_write_file("train.conllu", trees);
    g_autofree char *path = test_scratch_path("parser.model");
    g_bytes_unref(train_model(treebank, path));
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "evaluate", "parser", treebank, "--model", path, "--json", NULL);
    g_assert_true(g_str_has_prefix(run->out, "{\"words\":60,"));
    g_assert_true(g_str_has_suffix(run->out, ",\"las\":100.00}\n"));
}

static void test_training_repeats(void)
{
    test_shorten_data("training", "headlines.txt", 20);
    g_autofree char *trees = repeat(TREE, 20);
    g_autofree char *treebank = test_write_file("train.conllu", trees);
    g_autofree char *path = test_scratch_path("parser.model");
    g_autoptr(GBytes) first = train_model(treebank, path);
    g_autoptr(GBytes) second = train_model(treebank, path);
    g_assert_true(g_bytes_equal(first, second));
}

static double find_score(const char *json, const char *key)
{
    return g_ascii_strtod(strstr(json, key) + strlen(key), NULL);
}

static void test_accuracy_on_dev(void)
{
    g_autofree char *path = test_shared_path("treebanks/en_ewt-ud-dev.conllu.zst");
    if (!path)
        return;
    g_autoptr(TestRun) run = test_run_cli(NULL, "evaluate", "parser", path, "--json", NULL);
    g_assert_cmpint(run->status, ==, 0);
    /* The shipped model has 96.32, 95.73, 98.64, 90.42 and 87.85, on every processor. */
    g_assert_cmpfloat(find_score(run->out, "\"upos\":"), >=, 96.1);
    g_assert_cmpfloat(find_score(run->out, "\"xpos\":"), >=, 95.5);
    g_assert_cmpfloat(find_score(run->out, "\"lemmas\":"), >=, 98.5);
    g_assert_cmpfloat(find_score(run->out, "\"uas\":"), >=, 90.1);
    g_assert_cmpfloat(find_score(run->out, "\"las\":"), >=, 87.5);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/parse/text", test_parse);
    g_test_add_func("/parse/conllu", test_parse_conllu);
    g_test_add_func("/parse/threads-make-no-difference", test_threads_make_no_difference);
    g_test_add_func("/parse/choosing-a-kernel", test_choosing_a_kernel);
    g_test_add_func("/parse/failures", test_failures);
    g_test_add_func("/train/learns", test_training_learns);
    g_test_add_func("/train/repeats", test_training_repeats);
    g_test_add_func("/evaluate/accuracy-on-dev", test_accuracy_on_dev);
    return g_test_run();
}

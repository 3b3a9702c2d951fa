/* The commands around `compare`, as a user runs them. */
#include "../support/support.h"
#include "invented.h"

#define PAIR "Norvik buys Tellwave\tNorvik snaps up Tellwave"

static TestRun *run_compare(const char *input)
{
    g_autofree char *lexicon = invented_lexicon_write(FALSE);
    return test_run_cli(input, "compare", "--lexicon", lexicon, NULL);
}

static void assert_matches(const char *text, const char *pattern)
{
    if (!g_regex_match_simple(pattern, text, G_REGEX_DOTALL, 0))
        g_error("\"%s\" does not match %s", text, pattern);
}

static void test_output(void)
{
    g_autoptr(TestRun) run = run_compare(PAIR "\n\nHalden resigns\tFloods hit Veskia\n");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->err, ==, "");
    assert_matches(run->out,
                   "^{\"line\":1,\"same_event\":0.[6-9]\\d+,\"entails\":0.[5-9]\\d+,\"matches\":"
                   "\\[{\"template1\":\"{a0} buy {a1}\",\"template2\":\"{a0} snap up {a1}\","
                   "\"confidence\":[01].\\d+}]}\n"
                   "{\"line\":3,\"same_event\":0.0\\d+,\"entails\":0.0\\d+,\"matches\":\\[]}\n$");
}

static void test_saved_forms(void)
{
    static const char *const forms[] = {
        PAIR,
        "\xef\xbb\xbf" PAIR "\r\n",
        "\t" PAIR "\t\t\n",
        "\"Norvik buys Tellwave\"\t \"Norvik snaps up Tellwave\" \n",
    };
    g_autoptr(TestRun) clean = run_compare(PAIR "\n");
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(TestRun) run = run_compare(forms[i]);
        g_assert_cmpstr(run->out, ==, clean->out);
    }
}

static void test_answers_before_the_end(void)
{
    g_autofree char *lexicon = invented_lexicon_write(FALSE);
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                         g_getenv("PARASPIKE_CLI"), "compare", "--lexicon", lexicon, NULL);
    GOutputStream *input = g_subprocess_get_stdin_pipe(child);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(child));
    for (int i = 0; i < 2; i++) {
        g_assert_true(g_output_stream_write_all(input, PAIR "\n", sizeof PAIR, NULL, NULL, NULL));
        g_autofree char *answer = g_data_input_stream_read_line(output, NULL, NULL, NULL);
        assert_matches(answer, i == 0 ? "^{\"line\":1," : "^{\"line\":2,");
    }
    g_output_stream_close(input, NULL, NULL);
    g_assert_true(g_subprocess_wait_check(child, NULL, NULL));
}

static void test_bad_lines(void)
{
    g_autofree char *long_text = g_strnfill(10001, 'a');
    g_autofree char *input =
        g_strconcat("one text\n" PAIR "\na\tb\tc\n\xff\tb\n", long_text, "\tb\n" PAIR "\n", NULL);
    g_autoptr(TestRun) run = run_compare(input);
    g_assert_cmpint(run->status, ==, 1);
    assert_matches(run->out, "^{\"line\":2,[^\n]*\n{\"line\":6,[^\n]*\n$");
    assert_matches(run->err, "line 1: skipped, as it has 1 text: give two");
    assert_matches(run->err, "line 3: skipped, as it has 3 texts");
    assert_matches(run->err, "line 4: skipped, as it is not UTF-8");
    assert_matches(run->err, "line 5: skipped, as a text is longer");
    assert_matches(run->err, "4 lines were not compared");
}

static TestRun *evaluate(const char *what, const char *labels)
{
    g_autofree char *lexicon = invented_lexicon_write(FALSE);
    g_autofree char *path = test_write_file("labels.tsv", labels);
    return test_run_cli(NULL, "evaluate", what, path, "--lexicon", lexicon, NULL);
}

static void test_evaluations(void)
{
    static const char *const cases[][3] = {
        /* The second column entails the first, so word overlap is right on both lines. */
        {"entailment",
         "Norvik,makes,bikes\tNorvik,cheaply makes,bikes\tTrue\n"
         "Norvik,cheaply makes,bikes\tNorvik,makes,bikes\tFalse\n",
         "Levy and Dagan.*2 pairs.*word overlap +1.000 "},
        {"sts", "score\tfirst\tsecond\n5\t" PAIR "\n\tno\tscore\n0.2\tHalden resigns\tFloods hit\n",
         "Agirre.*2 pairs.*\n +compare +1.000 +1.000"},
        {"simverb",
         "fire\tsack\tV\t9.1\tSYNONYMS\nbankroll\tfund\tV\t8\nsing\tfund\tV\t0.3\tNONE\n",
         "Gerz.*3 pairs.*lexicon alone +\\S+ +1.000 +2\n"},
        {"compare", "1\tevent\t" PAIR "\tbuys\tsnaps\n2\tstory\tHalden resigns\tFloods hit\n",
         "\n +compare +1.000 .*in 1 one-event pairs.*lexicon alone +1.00 .*WordNet alone +0.00 "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run = evaluate(cases[i][0], cases[i][1]);
        g_assert_cmpint(run->status, ==, 0);
        assert_matches(run->out, cases[i][2]);
    }
}

static void test_bad_labels(void)
{
    g_autoptr(TestRun) broken = evaluate("sts", "5\t" PAIR "\nhigh\t" PAIR "\n");
    g_assert_cmpint(broken->status, ==, 1);
    assert_matches(broken->err, "line 2: expected a similarity and two texts");
    g_autoptr(TestRun) other = evaluate("entailment", "5\t" PAIR "\n");
    g_assert_cmpint(other->status, ==, 1);
    assert_matches(other->err, "has no line of two propositions");
}

static void test_training(void)
{
    g_autofree char *lexicon = invented_lexicon_write(FALSE);
    g_autoptr(GString) pairs = g_string_new(NULL);
    for (int i = 0; i < 10; i++)
        g_string_append(pairs, "a\tboth\t" PAIR "\nb\tdifferent\tHalden resigns\tFloods hit\n");
    g_autoptr(TestRun) labelled =
        test_run_cli(pairs->str, "label", "compare", "-", "--lexicon", lexicon, NULL);
    g_assert_null(strstr(labelled->out, "Norvik"));
    g_autofree char *folder = test_scratch_path("weights");
    g_autoptr(TestRun) trained =
        test_run_cli(labelled->out, "train", "compare", "-", "-o", folder, NULL);
    g_assert_cmpint(trained->status, ==, 0);
    g_autofree char *path = g_build_filename(folder, "compare.weights", NULL);
    g_autofree char *weights = test_read_file(path);
    assert_matches(weights, "from 20 labelled pairs.*same_event best_rule 0.*entails best_rule 0");
    g_autoptr(TestRun) stale =
        test_run_cli("id\tverdict\told\n", "train", "compare", "-", "-o", folder, NULL);
    g_assert_cmpint(stale->status, ==, 1);
    assert_matches(stale->err, "not today's features");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/compare-commands/output", test_output);
    g_test_add_func("/compare-commands/saved-forms", test_saved_forms);
    g_test_add_func("/compare-commands/answers-before-the-end", test_answers_before_the_end);
    g_test_add_func("/compare-commands/bad-lines", test_bad_lines);
    g_test_add_func("/compare-commands/evaluations", test_evaluations);
    g_test_add_func("/compare-commands/bad-labels", test_bad_labels);
    g_test_add_func("/compare-commands/training", test_training);
    return g_test_run();
}

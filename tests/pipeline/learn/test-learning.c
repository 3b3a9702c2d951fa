/* From a blind sample to weights and figures, as a user gets there. */
#include "../../support/support.h"
#include "world.h"

#include "evaluate/events.h"
#include "model/label/file.h"
#include "model/weights.h"
#include "pipeline/learn/cross-validation.h"
#include "pipeline/learn/labels.h"
#include "store/results.h"

#include <glib/gstdio.h>

#define RUN(...) expect(test_run_cli(NULL, __VA_ARGS__, NULL), 0)
#define FAIL(status, ...) expect(test_run_cli(NULL, __VA_ARGS__, NULL), status)

static TestRun *expect(TestRun *run, int status)
{
    g_test_message("%s%s", run->err, strlen(run->out) < 8000 ? run->out : "");
    g_assert_cmpint(run->status, ==, status);
    return run;
}

static void assert_says(TestRun *run, const char *text)
{
    g_autofree char *both = g_strconcat(run->out, run->err, NULL);
    g_autoptr(GRegex) spaces = g_regex_new(" +", 0, 0, NULL);
    g_autofree char *squeezed = g_regex_replace_literal(spaces, both, -1, 0, " ", 0, NULL);
    if (!strstr(squeezed, text))
        g_assert_cmpstr(squeezed, ==, text);
    test_run_free(run);
}

static void start(void)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_cmpint(g_chdir(folder), ==, 0);
    world_mine("p", WORLD_FIRST);
}

static void answer(const char *sheet_path, gboolean of_pairs)
{
    g_autofree char *sheet = test_read_file(sheet_path);
    g_autofree char *answers = world_judge(sheet, of_pairs);
    assert_says(expect(test_run_cli(answers, "label", "read", "p", sheet_path, "-", "--judge",
                                    "oracle", NULL),
                       0),
                "Saved the answers");
}

static void label_everything(void)
{
    assert_says(RUN("label", "draw", "p", "--events", "-n", "500", "-o", "e.txt"),
                "Only 120 events");
    assert_says(RUN("label", "draw", "p", "-n", "120", "-o", "p.txt"), "Wrote 120 pairs");
    answer("e.txt", FALSE);
    answer("p.txt", TRUE);
}

static PskLabels *read_labels(const char *path)
{
    PskLabels *labels = psk_labels_new();
    g_assert_true(psk_labels_read(labels, path, NULL, NULL));
    return labels;
}

static void save_output(const char *path, TestRun *run)
{
    g_assert_true(g_file_set_contents(path, run->out, -1, NULL));
    test_run_free(run);
}

static void test_draw(void)
{
    start();
    test_run_free(
        RUN("label", "draw", "p", "--count=10", "--ranks=1-20", "--ranks=101-", "-o", "a.txt"));
    test_run_free(
        RUN("label", "draw", "p", "--count=10", "--ranks=1-20", "--ranks=101-", "-o", "b.txt"));
    g_autofree char *first = test_read_file("a.txt");
    g_autofree char *again = test_read_file("b.txt");
    g_assert_cmpstr(first, ==, again);
    g_assert_null(strstr(first, "Courier"));
    g_assert_null(strstr(first, "Norvik said"));
    test_run_free(RUN("label", "draw", "p", "--sentences", "-o", "s.txt"));
    g_autofree char *with_sentences = test_read_file("s.txt");
    g_assert_nonnull(strstr(with_sentences, " [Tellwave] | Norvik said #"));
    g_autoptr(PskLabels) seen_with = read_labels("s.txt.key");
    g_assert_false(psk_labels_get(seen_with, 0)->without_sentences);

    test_run_free(RUN("label", "draw", "p", "--ranks=1-20", "--exclude=a.txt.key", "-o", "c.txt"));
    g_autoptr(PskLabels) drawn = read_labels("a.txt.key");
    g_autoptr(PskLabels) rest = read_labels("c.txt.key");
    guint sum_of_ranks = 0, n_changes = 0;
    for (guint i = 0; i < drawn->items->len; i++) {
        guint rank = psk_labels_get(drawn, i)->rank;
        g_assert_true(psk_labels_get(drawn, i)->without_sentences);
        g_assert_true(rank <= 20 || rank >= 101);
        sum_of_ranks += rank <= 20 ? rank : 0;
        n_changes += i > 0 && (rank <= 20) != (psk_labels_get(drawn, i - 1)->rank <= 20);
    }
    for (guint i = 0; i < rest->items->len; i++)
        sum_of_ranks += psk_labels_get(rest, i)->rank;
    g_assert_cmpuint(sum_of_ranks, ==, 20 * 21 / 2);
    g_assert_cmpuint(n_changes, >, 3);

    assert_says(RUN("label", "draw", "p", "--events", "--from=2031-03-20", "-o", "d.txt"),
                "Wrote 6 events");
    assert_says(FAIL(1, "label", "draw", "p", "--seed=2", "-o", "a.txt"), "a.txt is taken");
    assert_says(FAIL(1, "label", "draw", "p", "-o", "p"), "p is taken");
    assert_says(FAIL(1, "label", "draw", "p", "--ranks=900-", "-o", "x"), "no such pair");
    assert_says(FAIL(2, "label", "draw", "p", "--ranks=9-1", "-o", "x"), "is not a range");
    assert_says(FAIL(1, "label", "import", "p", "a.txt.key"), "without a judge");
}

static void test_kinds(void)
{
    start();
    world_mine("p", WORLD_KINDS);
    static const char *const cases[][3] = {
        {"--events", "--kind=verb", "Wrote 60 events"},
        {"--events", "--kind=noun", "Wrote 30 events"},
        {"--events", "--kind=one-slot", "Wrote 40 events"},
        {"--events", "--busy", "Wrote 24 events"},
        {"--pairs", "--kind=verb", "Wrote 60 pairs"},
        {"--pairs", "--kind=noun", "Wrote 30 pairs"},
        {"--ranks=1-7", "--kind=one-slot", "Wrote 7 pairs"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("%zu.txt", i);
        assert_says(RUN("label", "draw", "p", cases[i][0], cases[i][1], "-o", name), cases[i][2]);
    }
    g_autofree char *sheet = test_read_file("6.txt");
    g_assert_nonnull(strstr(sheet, "\na buy0 of [Norvik]\nb [Norvik] acquire0\n"));
    g_assert_null(strstr(sheet, "[]"));
    answer("2.txt", FALSE);
    answer("6.txt", TRUE);
    save_output("all.jsonl", RUN("label", "export", "p"));
    g_autoptr(PskLabels) labels = read_labels("all.jsonl");
    g_assert_cmpuint(labels->items->len, ==, 47);
    for (guint i = 0; i < labels->items->len; i++) {
        g_assert_true(psk_label_is_matched(psk_labels_get(labels, i)));
        g_assert_cmpstr(psk_labels_get(labels, i)->args[1], ==, "");
    }
    assert_says(FAIL(2, "label", "draw", "p", "--kind=adverb", "-o", "x"),
                "verb, noun or one-slot");
    assert_says(FAIL(2, "label", "draw", "p", "--busy", "-o", "x"), "--busy is for events");
}

static void test_busy_ablations(void)
{
    start();
    world_mine("p", WORLD_KINDS);
    test_run_free(RUN("label", "draw", "p", "--events", "-n", "500", "-o", "e.txt"));
    answer("e.txt", FALSE);
    assert_says(RUN("evaluate", "events", "--no-shipped", "--project=p"),
                "The same models on the 24 busy events alone");
}

static double get_first_precision(const PskReport *report, const char *key)
{
    for (guint i = 0; i < report->tables->len; i++) {
        const PskTable *table = report->tables->pdata[i];
        if (g_str_equal(table->key, key))
            return g_array_index(table->cells, PskCell, 1).number.value;
    }
    g_assert_not_reached();
}

static void test_headline_is_of_all_events(void)
{
    start();
    g_autoptr(PskProject) project = psk_project_open("p", NULL);
    PskValidation now = {0};
    g_assert_true(
        psk_project_cross_validate(project, (PskMethod){0}, PSK_COMPARE_LABELS, &now, NULL, NULL));
    g_autoptr(PskLabels) labels =
        psk_labels_gather(&(PskLabelSources){.project = project}, NULL, NULL);
    g_autoptr(PskReport) report = psk_report_new();
    g_assert_true(psk_evaluate_events(report, labels, (PskMethod){0}, NULL, NULL));
    g_assert_cmpfloat(now.figures[0].value, ==, get_first_precision(report, "ablations"));
    g_assert_cmpfloat(now.figures[0].value, !=, get_first_precision(report, "ablations_busy"));
    psk_validation_clear(&now);
}

static void test_samples(void)
{
    start();
    test_run_free(RUN("label", "draw", "p", "--chirps-score=0-10", "--chirps-score=10-11",
                      "--show=2", "--held-out", "-o", "bins.txt"));
    test_run_free(RUN("label", "draw", "p", "--clusters", "--ranks=1-10", "-o", "top.txt"));
    answer("bins.txt", TRUE);
    answer("top.txt", FALSE);
    assert_says(RUN("evaluate", "samples", "--no-shipped", "--project=p"),
                "Chirps score 0-10 oracle 2 10 10 10 0.40 (0.17-0.69)\n"
                " combined bins all, Chirps score 10-11 oracle 2 1 1 1 1.00");
    assert_says(RUN("evaluate", "--no-shipped", "--project=p"), "ranks 1-10 oracle 10 0.40 (");
    assert_says(RUN("evaluate", "growth", "p"), " 3 2031-03-20 120 120 120 11 0.45");
    assert_says(FAIL(1, "train", "--no-shipped", "--project=p", "-o", "w"), "no labels to train");
}

static void test_train_and_evaluate(void)
{
    start();
    label_everything();
    save_output("all.jsonl", RUN("label", "export", "p", "--hold-out-from=2031-03-16"));
    assert_says(RUN("train", "--no-shipped", "--labels=all.jsonl", "-o", "w"),
                "precision 100%, recall 100%");
    g_autoptr(PskWeights) weights = psk_weights_load("w/newsspike.weights", NULL);
    g_assert_nonnull(strstr(psk_weights_get_text(weights), "90 events, labelled by: oracle."));
    g_autofree char *forest = test_read_file("w/combined.weights");
    g_assert_nonnull(strstr(forest, "90 pairs"));

    assert_says(RUN("evaluate", "events", "--no-shipped", "--labels=all.jsonl"),
                "\n newsspike 1.00 (1.00-1.00) 1.00 (1.00-1.00) 1.00 (1.00-1.00) 1.00");
    assert_says(RUN("evaluate", "--no-shipped", "--labels=all.jsonl", "--json"),
                "{\"part\":\"test\",\"pairs\":30,\"right\":{\"value\":0.4000,\"low\":0.2459,"
                "\"high\":0.5768},\"AUC\":1,");
    assert_says(RUN("evaluate", "--no-shipped", "--labels=all.jsonl", "--curves=c"), "to c: 6.");
    g_autofree char *plot = test_read_file("c/ablations-diverse.svg");
    g_assert_nonnull(strstr(plot, "without discourse"));
    g_assert_true(g_file_test("c/calibration.png", G_FILE_TEST_IS_REGULAR));
}

/* Labels go to another project, whose events all have other ids. */
static void test_labels_outlive_mining(void)
{
    start();
    label_everything();
    save_output("old.jsonl", RUN("label", "export", "p", "--events"));
    world_mine("q", WORLD_CHANGED);
    assert_says(RUN("label", "import", "q", "old.jsonl", "old.jsonl"), "Saved");
    assert_says(RUN("label", "export", "q"), "25 of the project's 120 labelled events are not in");
    save_output("new.jsonl", RUN("label", "export", "q"));
    g_autoptr(PskLabels) labels = read_labels("new.jsonl");
    g_assert_cmpuint(labels->items->len, ==, WORLD_EVENTS);
    for (guint i = 0; i < labels->items->len; i++) {
        const PskLabel *label = psk_labels_get(labels, i);
        for (guint j = 0; j < label->n_phrases; j++) {
            const char *head = label->phrases[j].head;
            g_assert_cmpint(psk_phrase_set_has(label->gold, j), ==,
                            !g_str_has_prefix(head, "sue") && !g_str_has_prefix(head, "visit"));
            if (psk_label_is_matched(label))
                g_assert_cmpint(j < label->graph.n_phrases, ==, !g_str_has_prefix(head, "visit"));
        }
        if (psk_label_is_matched(label))
            g_assert_cmpfloat(label->graph.event[PSK_EVENT_PAIR_SPIKE], ==, 7.75);
    }
    assert_says(RUN("evaluate", "events", "--no-shipped", "--project=q"),
                "\n newsspike 1.00 (1.00-1.00) 1.00");
}

static PskEvent *load_event_of_pair(PskProject *project, guint rank)
{
    g_autoptr(PskResult) result =
        psk_store_open_result(psk_project_get_store(project), (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    const PskPair *pair = psk_result_load_pair(result, rank, arena, NULL);
    return psk_result_load_event(result, pair->instances[0].event, NULL);
}

static void assert_label(PskProject *project, guint rank, gboolean labelled, PskPhraseSet gold)
{
    g_autoptr(PskEvent) event = load_event_of_pair(project, rank);
    gboolean is_labelled = FALSE;
    PskPhraseSet found = 0;
    g_assert_true(
        psk_project_get_event_label(project, (PskMethod){0}, event, &is_labelled, &found, NULL));
    g_assert_cmpint(is_labelled, ==, labelled);
    g_assert_cmphex(found, ==, gold);
}

static void test_one_event(void)
{
    start();
    g_autoptr(PskProject) project = psk_project_open("p", NULL);
    g_autoptr(PskEvent) event = load_event_of_pair(project, 2);
    assert_label(project, 2, FALSE, 0);
    g_assert_true(psk_project_label_event(project, (PskMethod){0}, event, 0, "me", NULL));
    assert_label(project, 2, TRUE, 0);
    g_assert_true(psk_project_label_event(project, (PskMethod){0}, event, 0x5, "me", NULL));
    world_mine("p", WORLD_CHANGED);
    assert_label(project, 2, TRUE, 0x5);
    assert_label(project, 3, FALSE, 0);
    g_autoptr(PskEvent) changed = load_event_of_pair(project, 2);
    g_assert_true(psk_project_unlabel_event(project, (PskMethod){0}, changed, "me", NULL));
    assert_label(project, 2, FALSE, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_shorten_data("labels", "events.jsonl.zst", 150);
    g_test_add_func("/learning/draw", test_draw);
    g_test_add_func("/learning/kinds", test_kinds);
    g_test_add_func("/learning/busy-ablations", test_busy_ablations);
    g_test_add_func("/learning/headline-is-of-all-events", test_headline_is_of_all_events);
    g_test_add_func("/learning/samples", test_samples);
    g_test_add_func("/learning/train-and-evaluate", test_train_and_evaluate);
    g_test_add_func("/learning/labels-outlive-mining", test_labels_outlive_mining);
    g_test_add_func("/learning/one-event", test_one_event);
    return g_test_run();
}

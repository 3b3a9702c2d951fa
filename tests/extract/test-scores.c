#include "../support/support.h"
#include "base/data.h"
#include "evaluate/extraction/carb.h"
#include "evaluate/extraction/qanom.h"

static const char sentence[] = "Norvik bought the app in May , Halden said .";

static PskCarb *load_gold(void)
{
    g_autofree char *gold = g_strdup_printf("%s\tbought\tNorvik\tthe app\tin May\tC: Halden said\n"
                                            "%s\tsaid\tHalden\tNorvik bought the app\n",
                                            sentence, sentence);
    g_autofree char *path = test_write_file("gold.tsv", gold);
    g_autoptr(GError) error = NULL;
    PskCarb *carb = psk_carb_load(path, &error);
    g_assert_no_error(error);
    return carb;
}

static void test_carb_counts_words(void)
{
    g_autoptr(PskCarb) carb = load_gold();
    psk_carb_add(carb, sentence, "bought", "Norvik", "the new app", 0.9);
    PskCarbScore score = psk_carb_score(carb);
    g_assert_cmpfloat_with_epsilon(score.precision, 4.0 / 5, 1e-9);
    g_assert_cmpfloat_with_epsilon(score.recall, 4.0 / 6 / 2, 1e-9);
}

static void test_carb_takes_best_threshold(void)
{
    g_autoptr(PskCarb) carb = load_gold();
    psk_carb_add(carb, sentence, "bought", "Norvik", "the app in May", 0.9);
    psk_carb_add(carb, sentence, "said", "Norvik bought the app", "Halden", 0.8);
    psk_carb_add(carb, sentence, "bought", "Norvik", "the app", 0.2);
    PskCarbScore score = psk_carb_score(carb);
    g_assert_cmpuint(score.n_extractions, ==, 2);
    g_assert_cmpfloat_with_epsilon(score.f1, 1, 1e-9);
}

static char *label_row(const char *title, const char *rest)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, title, -1);
    return g_strdup_printf("2020-07-01\thttps://example.org/\t%.16s\t%s\n", hash, rest);
}

static void test_titles(void)
{
    static const char *const rows[][2] = {
        {"Norvik buys Tellwave", "sentence\t1\tparaspike\tNorvik\t{a0} buy {a1}\tTellwave\tfact"},
        {"Norvik buys Tellwave", "sentence\t1\tbaseline\tnorvik\t{a0} buy {a1}\tbuys\twrong"},
        {"Norvik Sells Altacore", "title\t1"},
        {"Not in the news", "sentence\t0"},
    };
    g_autoptr(GString) table = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *row = label_row(rows[i][0], rows[i][1]);
        g_string_append(table, row);
    }
    g_autofree char *labels = test_write_file("labels.tsv", table->str);
    g_autofree char *news = test_write_file(
        "news.csv",
        "date,title\n2020-07-01,Norvik buys Tellwave\n2020-07-01,Norvik Sells Altacore\n");
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "evaluate", "extraction", "--labels", labels, news, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_nonnull(strstr(
        run->out, "paraspike  all            2  0.500 (  1/  2)  0.500 (  1/  2)         1\n"));
    g_assert_nonnull(strstr(
        run->out, "baseline   all            2  0.000 (  0/  1)  0.000 (  0/  2)         0\n"));
    g_assert_nonnull(strstr(run->err, "1 labelled titles are not in the news"));
}

/* The shipped weights are what training gives, and score close to the documented figures. */
static void test_event_nouns(void)
{
    g_autofree char *train = test_shared_path("labels/qanom-train.csv.zst");
    g_autofree char *dev = train ? test_shared_path("labels/qanom-dev.csv.zst") : NULL;
    if (!dev)
        return;
    g_autoptr(GError) error = NULL;
    PskQanomScore score;
    g_assert_true(psk_qanom_score(dev, &score, &error));
    g_assert_cmpfloat((double)score.classifier.n_right / score.classifier.n_found, >=, 0.885);
    g_assert_cmpfloat((double)score.classifier.n_right / score.n_events, >=, 0.75);
    g_assert_cmpfloat((double)score.wordnet.n_right / score.wordnet.n_found, <, 0.6);
    g_autofree char *path = test_write_file("weights.txt", "");
    g_autofree char *shipped_path = psk_data_dup_path("words/extract/event-noun-weights.txt");
    g_assert_true(psk_qanom_train(train, path, &error));
    g_autofree char *trained = test_read_file(path);
    g_autofree char *shipped = test_read_file(shipped_path);
    g_assert_true(g_str_equal(trained, shipped));
}

static void test_bad_files(void)
{
    g_autofree char *path = test_write_file("bad.tsv", "\nno tabs here\n");
    g_autoptr(TestRun) carb = test_run_cli(NULL, "evaluate", "extraction", "--carb", path, NULL);
    g_autoptr(TestRun) titles =
        test_run_cli(NULL, "evaluate", "extraction", "--labels", path, path, NULL);
    g_autoptr(TestRun) nouns = test_run_cli(NULL, "evaluate", "nouns", path, NULL);
    g_assert_cmpint(nouns->status, ==, 1);
    g_assert_nonnull(strstr(nouns->err, "column sentence is missing"));
    g_assert_cmpint(carb->status, ==, 1);
    g_assert_cmpint(titles->status, ==, 1);
    g_assert_nonnull(strstr(carb->err, "bad.tsv, line 2"));
    g_assert_nonnull(strstr(titles->err, "bad.tsv, line 2"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/scores/carb/words", test_carb_counts_words);
    g_test_add_func("/scores/carb/threshold", test_carb_takes_best_threshold);
    g_test_add_func("/scores/titles", test_titles);
    g_test_add_func("/scores/event-nouns", test_event_nouns);
    g_test_add_func("/scores/bad-files", test_bad_files);
    return g_test_run();
}

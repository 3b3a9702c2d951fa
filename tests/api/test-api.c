#include "../lexicon/invented.h"
#include "../support/support.h"
#include "api/paraspike.h"

#include <math.h>

static const char news[] = "date,source,title\n"
                           "2025-03-03,Ledger,Norvik buys Tellwave in cash deal\n"
                           "2025-03-03,Courier,Norvik acquires Tellwave for cash\n"
                           "someday,Herald,Norvik snaps up Tellwave\n";

static void count_notice(const char *message, gpointer count)
{
    ++*(guint *)count;
}

static void test_whole_run(void)
{
    g_autofree char *path = test_write_file("news.csv", news);
    g_autofree char *folder = test_scratch_path("release");
    g_autoptr(GError) error = NULL;
    g_autoptr(PskMiner) miner = psk_miner_open(NULL, &error);
    guint n_notices = 0;
    psk_miner_set_callbacks(miner, NULL, count_notice, &n_notices);
    psk_miner_set_threads(miner, 1);
    g_assert_true(psk_miner_set_method(miner, "chirps", &error));
    g_assert_true(psk_miner_import(miner, path, &error));
    g_assert_cmpuint(n_notices, ==, 1);
    g_assert_true(psk_miner_mine(miner, &error));
    g_assert_true(psk_miner_export(miner, folder, &error));

    g_autoptr(PskPairList) pairs = psk_miner_find(miner, "bought", &error);
    g_assert_cmpuint(psk_pair_list_get_length(pairs), ==, 1);
    g_assert_cmpstr(psk_pair_list_get_template(pairs, 0, 0), ==, "{a0} buy {a1}");
    g_assert_cmpstr(psk_pair_list_get_template(pairs, 0, 1), ==, "{a0} acquire {a1}");
    g_assert_cmpuint(psk_pair_list_get_n_events(pairs, 0), ==, 1);
    g_assert_true(isnan(psk_pair_list_get_confidence(pairs, 0)));
    g_autoptr(PskPairList) all = psk_miner_find(miner, NULL, &error);
    g_assert_cmpstr(psk_pair_list_get_template(all, 0, 0), ==, "{a0} acquire {a1}");
}

static void test_cancel(void)
{
    g_autofree char *path = test_write_file("news.csv", news);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskMiner) miner = psk_miner_open(NULL, &error);
    g_assert_true(psk_miner_import(miner, path, &error));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    psk_miner_set_cancellable(miner, cancellable);
    g_assert_false(psk_miner_mine(miner, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The example in the docs, linked with the shared library. */
static void test_example(void)
{
    g_autofree char *sample = g_test_build_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
    const char *argv[] = {g_getenv("PARASPIKE_EXAMPLE"), sample, "bought", NULL};
    g_autofree char *out = NULL;
    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char **)argv, NULL, 0, NULL, NULL, &out, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_assert_nonnull(strstr(out, "\t{a0} buy {a1}\t{a0} acquire {a1}\n"));
}

static void test_lexicon(void)
{
    g_autofree char *folder = invented_lexicon_write(FALSE);
    g_autoptr(GError) error = NULL;
    PskParaphraser *lexicon = psk_paraphraser_open(folder, &error);
    g_autoptr(PskRuleList) rules = psk_paraphraser_look_up(lexicon, "resigned", &error);
    double same_event = 0, unrelated = 1;
    g_autoptr(PskPairList) matches = psk_paraphraser_compare(
        lexicon, "Norvik buys Tellwave", "Norvik snaps up Tellwave", &same_event, NULL, &error);
    g_autoptr(PskPairList) none = psk_paraphraser_compare(
        lexicon, "Norvik buys Tellwave", "Storm closes schools", &unrelated, NULL, &error);
    g_assert_null(psk_paraphraser_compare(lexicon, "caf\xe9", "", NULL, NULL, &error));
    g_assert_nonnull(strstr(error->message, "UTF-8"));
    psk_paraphraser_free(lexicon);

    g_assert_cmpuint(psk_rule_list_get_length(rules), ==, 3);
    g_assert_cmpstr(psk_rule_list_get_template(rules, 0, 1), ==, "{a0} step down");
    g_assert_cmpstr(psk_rule_list_get_sense(rules, 0), ==, "{a0} resign");
    g_assert_cmpstr(psk_rule_list_get_type(rules, 0, 0), ==, "organization");
    g_assert_cmpstr(psk_rule_list_get_type(rules, 0, 1), ==, "");
    g_assert_cmpuint(psk_rule_list_get_n_stories(rules, 0), ==, 23);
    g_assert_cmpfloat(psk_rule_list_get_confidence(rules, 0), ==, 1 - 7 / 64.0);
    g_assert_cmpstr(psk_rule_list_get_relation(rules, 2), ==, "entails");
    g_assert_null(psk_rule_list_get_sense(rules, 2));
    g_assert_cmpstr(psk_pair_list_get_template(matches, 0, 1), ==, "{a0} snap up {a1}");
    g_assert_cmpuint(psk_pair_list_get_length(none), ==, 0);
    g_assert_cmpfloat(same_event, >, 0.5);
    g_assert_cmpfloat(unrelated, <, 0.5);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/api/whole-run", test_whole_run);
    g_test_add_func("/api/cancel", test_cancel);
    g_test_add_func("/api/example", test_example);
    g_test_add_func("/api/lexicon", test_lexicon);
    return g_test_run();
}

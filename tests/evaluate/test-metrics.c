#include "../support/support.h"
#include "evaluate/antonyms.h"
#include "evaluate/coverage.h"

static void assert_counts(PskClusterCounts counts, const guint expected[3])
{
    g_assert_cmpuint(counts.correct, ==, expected[0]);
    g_assert_cmpuint(counts.output, ==, expected[1]);
    g_assert_cmpuint(counts.gold, ==, expected[2]);
}

static void test_tally(void)
{
    enum { GO_INTO = 1, GO_TO = 2, SPEAK = 4, RETURN = 8, HEAD_TO = 16, APPROACH = 32 };
    PskLabelledPhrase phrases[] = {{"go into", "go"},   {"go to", "go"},
                                   {"speak", "speak"},  {"return", "return"},
                                   {"head to", "head"}, {"approach", "approach"}};
    static const struct {
        PskPhraseSet output;
        PskPhraseSet gold;
        guint all[3]; /* correct, output, gold */
        guint diverse[3];
    } cases[] = {
        /* The paper's Figure 3: precision 3/5 and recall 3/4; diverse, 2/4 and 2/3. */
        {GO_INTO | GO_TO | SPEAK | RETURN | HEAD_TO,
         GO_INTO | GO_TO | APPROACH | HEAD_TO,
         {3, 5, 4},
         {2, 4, 3}},
        {GO_INTO | GO_TO, GO_INTO | GO_TO | HEAD_TO, {2, 2, 3}, {0, 0, 2}},
        {GO_INTO | GO_TO | SPEAK, GO_INTO | GO_TO, {2, 3, 2}, {0, 2, 0}},
        {GO_INTO | HEAD_TO, GO_TO | HEAD_TO, {1, 2, 2}, {1, 2, 2}},
        {GO_TO, GO_TO | HEAD_TO, {0, 0, 2}, {0, 0, 2}},
        {GO_TO | SPEAK, GO_TO, {0, 2, 0}, {0, 2, 0}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskLabel label = {PSK_LABEL_CLUSTER, .phrases = phrases, G_N_ELEMENTS(phrases),
                          .gold = cases[i].gold};
        PskClusterTally tally = psk_cluster_tally(&label, cases[i].output);
        assert_counts(tally.views[PSK_VIEW_ALL], cases[i].all);
        assert_counts(tally.views[PSK_VIEW_DIVERSE], cases[i].diverse);
    }
}

static void test_intervals(void)
{
    PskShare share = psk_share_of(92, 100);
    g_assert_cmpfloat_with_epsilon(share.low, 0.8500, 1e-4);
    g_assert_cmpfloat_with_epsilon(share.high, 0.9589, 1e-4);
    g_assert_true(isnan(psk_share_of(0, 0).value));

    /* 100 clusters of ten phrases, half all right and half all wrong, say no more than 100 coins.
     */
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(PskClusterTally));
    for (guint i = 0; i < 100; i++) {
        PskClusterTally tally = {{{10, 10, i % 2 * 10}}};
        g_array_append_val(tallies, tally);
    }
    PskShare precision = psk_score_clusters(tallies, PSK_VIEW_ALL).precision;
    g_assert_cmpfloat(precision.value, ==, 0.5);
    g_assert_cmpfloat_with_epsilon(precision.low, 0.4, 0.015);
    g_assert_cmpfloat_with_epsilon(precision.high, 0.6, 0.015);
}

static void test_keys(void)
{
    static const struct {
        const char *ours;
        const char *theirs;
        gboolean same;
    } cases[] = {
        {"{a0} buy {a1}", "bought", TRUE},
        {"{a0} be acquired by {a1}", "Was acquired by", TRUE},
        {"{a1} be fan of {a0}", "be a fan of@R@", TRUE},
        {"{a0} buy {a1}", "[NP,1] buys [NP,2]", TRUE},
        {"{a0} buy {a1}", "buying [NP,1]", TRUE},
        {"give {a1} to {a0}", "gave [NP,2] to [NNP,1]", TRUE},
        {"{a0} buy {a1}", "buy@R@", FALSE},
        {"give {a0} to {a1}", "give to", FALSE},
        {"{a0} buy {a1}", "", FALSE},
    };
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskPhraseKey ours = psk_key_maker_make(maker, cases[i].ours);
        PskPhraseKey theirs = psk_key_maker_make(maker, cases[i].theirs);
        g_assert_cmpint(ours.hash == theirs.hash && ours.map == theirs.map, ==, cases[i].same);
    }
}

static GArray *make_listing(void)
{
    static const char *const pairs[][2] = {
        {"{a0} acquire {a1}", "{a0} buy {a1}"},
        {"{a0} lose {a1}", "{a0} win {a1}"},
        {"{a0} beat {a1}", "{a1} lose to {a0}"},
        {"{a0} fall to {a1}", "{a0} rise to {a1}"},
    };
    GArray *listing = g_array_new(FALSE, FALSE, sizeof(PskPair));
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        PskPair pair = {.rank = i + 1, .templates = {pairs[i][0], pairs[i][1]}, .diverse = TRUE};
        g_array_append_val(listing, pair);
    }
    return listing;
}

static void assert_has_row(const PskReport *report, const char *row)
{
    g_autofree char *json = psk_report_format_json(report);
    if (!strstr(g_strdelimit(json, "\"", '\''), row))
        g_assert_cmpstr(json, ==, row);
}

static void test_coverage(void)
{
    g_autofree char *berant = test_write_file("berant", "win@R@\tlose\r\"lose to\"\t\"beat@R@\"\r");
    g_autofree char *ppdb =
        test_write_file("ppdb", "[VBD] ||| bought ||| acquired ||| A=1 ||| 0-0 ||| Equivalence\n");
    g_autofree char *prose = test_write_file("prose", "No rules here.\n");
    g_autoptr(GArray) listing = make_listing();
    g_autoptr(PskReport) report = psk_report_new();
    g_assert_true(
        psk_evaluate_coverage(report, listing, (const char *[]){berant, ppdb, NULL}, NULL, NULL));
    assert_has_row(report,
                   "'berant','band':'all','pairs':4,'known':1,'share_new':0.7500,'rules_read':2}");
    assert_has_row(report, "'ppdb','band':'all','pairs':4,'known':1,");
    assert_has_row(
        report,
        "'any of them','band':'all','pairs':4,'known':2,'share_new':0.5000,'rules_read':3}");
    g_assert_false(
        psk_evaluate_coverage(report, listing, (const char *[]){prose, NULL}, NULL, NULL));
}

static void test_antonyms(void)
{
    g_autofree char *path =
        test_write_file("ant", "Ana, won, the cup\tAna, lost, the cup\tantonym\n"
                               "Bo, lost, a bet\tBo, won, a bet\tantonym\n"
                               "Oil, rose to, $9\tOil, fell to, $9\tantonym\n"
                               "Bo, bought, tea\tBo, sold, tea\tantonym\n"
                               "Bo, shrank, it\tBo, stretched, it\tantonym\n"
                               "Bo, bought, tea\tBo, had, tea\tentailment\n"
                               "Bo, beat, Ana\tAna, lost to, Bo\tparaphrase\n");
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(NULL);
    g_autoptr(PskMap) attested = psk_map_new(0);
    g_auto(GStrv) phrases =
        g_strsplit("win,lose,rise to,fall to,buy,sell,shrink,beat,lose to", ",", -1);
    for (char **phrase = phrases; *phrase; phrase++)
        psk_map_add(attested, psk_key_maker_make(maker, *phrase).hash);
    g_autoptr(GArray) listing = make_listing();
    g_autoptr(PskReport) report = psk_report_new();
    g_assert_true(psk_evaluate_antonyms(report, listing, maker, attested, path, 3, NULL));
    assert_has_row(report, "'antonym','pairs':4,'both_in_corpus':3,'listed':2,'among_best':1,");
    assert_has_row(report, "'paraphrase','pairs':1,'both_in_corpus':1,'listed':1,'among_best':1,");
    assert_has_row(report, "'{a0} rise to {a1}','diverse_rank':4}");
    g_autofree char *text = psk_report_format_text(report);
    g_assert_true(g_regex_match_simple("control\n.*\n  antonym .*\n  paraphrase .*\n  entailment ",
                                       text, 0, 0));
}

static void test_antonyms_without_control(void)
{
    g_autofree char *path = test_write_file("ant", "A title\nBo, won, it\tBo, lost, it\tantonym\n");
    g_autofree char *prose = test_write_file("prose", "No pairs here.\n");
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(NULL);
    g_autoptr(PskMap) attested = psk_map_new(0);
    g_autoptr(GArray) listing = make_listing();
    g_autoptr(PskReport) report = psk_report_new();
    g_assert_true(psk_evaluate_antonyms(report, listing, maker, attested, path, 3, NULL));
    assert_has_row(report, "'paraphrase','pairs':0,'both_in_corpus':0,");
    g_assert_false(psk_evaluate_antonyms(report, listing, maker, attested, prose, 3, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/metrics/tally", test_tally);
    g_test_add_func("/metrics/intervals", test_intervals);
    g_test_add_func("/metrics/keys", test_keys);
    g_test_add_func("/metrics/coverage", test_coverage);
    g_test_add_func("/metrics/antonyms", test_antonyms);
    g_test_add_func("/metrics/antonyms-without-control", test_antonyms_without_control);
    return g_test_run();
}

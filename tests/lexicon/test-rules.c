/* The lexicon of a few invented stories, from the articles to the release. */
#include "../pipeline/mine/newsroom.h"

#include "pipeline/project.h"

static const char *const DEALS[][2] = {
    {"Norvik", "Tellwave"}, {"Brightmoor", "Quillon"}, {"Ostrava Labs", "Fenwick Media"}};

static char *mine_deals(guint n_deals)
{
    g_autoptr(GString) news = newsroom_new();
    for (guint i = 0; i < n_deals; i++) {
        static const char *const verbs[][2] = {
            {"buys", "acquires"}, {"agrees to buy", "agrees to acquire"}, {"buys", "acquires"}};
        for (int side = 0; side < 2; side++) {
            g_autofree char *title = g_strjoin(" ", DEALS[i][0], verbs[i][side], DEALS[i][1], NULL);
            newsroom_add(news, 7 * (int)i, title, NULL);
        }
    }
    g_autofree char *path = test_write_file("news.tsv", news->str);
    char *project = test_scratch_path("p.paraspike");
    g_autoptr(TestRun) imported = test_run_cli(NULL, "import", project, path, NULL);
    g_autoptr(TestRun) mined = test_run_cli(NULL, "mine", project, NULL);
    g_assert_cmpint(mined->status, ==, 0);
    return project;
}

static GPtrArray *export(const char *project, const char *table)
{
    g_autofree char *release = test_scratch_path("release");
    g_autoptr(TestRun) run = test_run_cli(NULL, "export", project, "-o", release, NULL);
    g_assert_cmpint(run->status, ==, 0);
    return newsroom_read(release, table);
}

static void correct(const char *path, PskCorrectionKind kind, const char *first, const char *second)
{
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_assert_true(psk_project_add_correction(project, &(PskCorrection){kind, first, second}, NULL));
}

static void test_pairs_name_their_rule(void)
{
    g_autofree char *project = mine_deals(3);
    g_autoptr(GPtrArray) rules = export(project, "lexicon.tsv"),
                         pairs = export(project, "paraphrases.tsv"),
                         clusters = export(project, "clusters.tsv");
    g_assert_cmpuint(rules->len, ==, 1);
    static const char *const cells[][2] = {{"template1", "{a0} acquire {a1}"},
                                           {"template2", "{a0} buy {a1}"},
                                           {"relation", "same"},
                                           {"stories", "3"},
                                           {"days", "3"},
                                           {"type0", "organization"},
                                           {"diverse", "1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
        g_assert_cmpstr(newsroom_get(rules->pdata[0], cells[i][0]), ==, cells[i][1]);
    g_assert_cmpuint(pairs->len, ==, 2);
    for (guint i = 0; i < pairs->len; i++)
        g_assert_cmpstr(newsroom_get(pairs->pdata[i], "rule_id"), ==,
                        newsroom_get(rules->pdata[0], "rule_id"));
    g_assert_cmpuint(clusters->len, ==, 2);
    g_assert_cmpstr(newsroom_get(clusters->pdata[1], "name"), ==,
                    newsroom_get(clusters->pdata[0], "template"));
    g_assert_cmpstr(newsroom_get(clusters->pdata[1], "type0"), ==, "organization");
}

static void test_one_story_is_no_rule(void)
{
    g_autofree char *project = mine_deals(1);
    g_autoptr(GPtrArray) rules = export(project, "lexicon.tsv"),
                         pairs = export(project, "paraphrases.tsv");
    g_assert_cmpuint(rules->len, ==, 0);
    g_assert_cmpuint(pairs->len, ==, 1);
    g_assert_cmpstr(newsroom_get(pairs->pdata[0], "rule_id"), ==, "");
}

static void test_hidden_entities(void)
{
    g_autofree char *project = mine_deals(3);
    correct(project, PSK_CORRECTION_HIDE_ENTITY, "Norvik", "");
    g_autoptr(GPtrArray) rules = export(project, "lexicon.tsv");
    g_assert_cmpstr(newsroom_get(rules->pdata[0], "stories"), ==, "2");
    g_assert_cmpstr(newsroom_get(rules->pdata[0], "arg0"), !=, "Norvik");
    correct(project, PSK_CORRECTION_HIDE_ENTITY, "Quillon", "");
    g_autoptr(GPtrArray) left = export(project, "lexicon.tsv"),
                         clusters = export(project, "clusters.tsv");
    g_assert_cmpuint(left->len + clusters->len, ==, 0);
}

static void test_rejected_pairs(void)
{
    g_autofree char *project = mine_deals(3);
    correct(project, PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}", "{a0} acquire {a1}");
    g_autoptr(GPtrArray) rules = export(project, "lexicon.tsv"),
                         clusters = export(project, "clusters.tsv"),
                         pairs = export(project, "paraphrases.tsv");
    g_assert_cmpuint(rules->len + clusters->len, ==, 0);
    g_assert_cmpstr(newsroom_get(pairs->pdata[0], "rule_id"), ==, "");
}

/* The rule's two roots are drawn either for training or for testing, and never for both. */
static void test_labelling_round(void)
{
    g_autofree char *project = mine_deals(3);
    g_autofree char *sheet = test_scratch_path("sheet.txt"),
                    *key = test_scratch_path("sheet.txt.key");
    g_autoptr(TestRun) training =
        test_run_cli(NULL, "label", "draw", project, "--rules", "-o", sheet, NULL);
    g_autoptr(TestRun) testing =
        test_run_cli(NULL, "label", "draw", project, "--rules", "--held-out", "-o", sheet, NULL);
    g_assert_cmpint(training->status + testing->status, ==, 1);
    g_assert_nonnull(strstr(training->status ? training->err : testing->err, "no such rules"));
    g_autofree char *shown = test_read_file(sheet);
    g_assert_nonnull(strstr(shown, "] buy ["));
    g_autofree char *answers = test_write_file("answers.txt", "1 y\n");
    g_autoptr(TestRun) read =
        test_run_cli(NULL, "label", "read", project, sheet, answers, "--judge", "Ada", NULL);
    g_assert_nonnull(strstr(read->err, "1 of its 1 rules, of which 1 are right"));
    g_autofree char *labels = test_read_file(key);
    g_assert_nonnull(strstr(labels, "\nsheet\tAda\t"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lexicon/rules/pairs-name-their-rule", test_pairs_name_their_rule);
    g_test_add_func("/lexicon/rules/one-story-is-no-rule", test_one_story_is_no_rule);
    g_test_add_func("/lexicon/rules/hidden-entities", test_hidden_entities);
    g_test_add_func("/lexicon/rules/rejected-pairs", test_rejected_pairs);
    g_test_add_func("/lexicon/rules/labelling-round", test_labelling_round);
    return g_test_run();
}

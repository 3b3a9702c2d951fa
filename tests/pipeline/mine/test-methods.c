/* The papers' own examples, retold with invented names, and the rules of evidence. */
#include "newsroom.h"

#include <glib/gstdio.h>

enum { THE_DAY = 14 };

/* Two weeks in which the president and the palace are in the news every day. */
static GString *make_background(void)
{
    static const char *const verbs[] = {"returns to", "speaks at", "arrives at", "dines at",
                                        "works at"};
    static const char *const topics[] = {"budget",  "harvest", "school", "railway",
                                         "pension", "harbour", "treaty"};
    GString *news = newsroom_new();
    for (int day = 0; day <= THE_DAY; day++) {
        for (int i = 0; i < 2 && day < THE_DAY; i++) {
            g_autofree char *title = g_strdup_printf("Oskell %s Linden Palace amid %s talks",
                                                     verbs[(day + i) % 5], topics[day % 7]);
            newsroom_add(news, day, title, NULL);
        }
        for (int i = 0; i < 30; i++) {
            g_autofree char *title = g_strdup_printf("Crossword %d of day %d", i, day);
            newsroom_add(news, day, title, NULL);
        }
    }
    return news;
}

/* Zhang and Weld's Armstrong and Livestrong. */
static void test_burst_gives_paraphrases(void)
{
    g_autoptr(GString) news = make_background();
    newsroom_add(news, THE_DAY, "Halden steps down from Brightway",
                 "Halden is the founder of Brightway.");
    newsroom_add(news, THE_DAY, "Halden resigns from Brightway",
                 "Halden was the chairman of Brightway. Halden gave a speech at Brightway.");
    newsroom_add(news, THE_DAY, "Halden cuts ties with Brightway", NULL);
    g_autofree char *release = newsroom_mine(news, "newsspike", "--solver=lp_solve");
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    static const char *const cluster[] = {
        "{a0} step down from {a1}", "{a0} resign from {a1}", "{a0} cut tie with {a1}",
        "{a0} step down",           "{a0} resign",           NULL};
    g_assert_nonnull(newsroom_find_pair(pairs, cluster[0], cluster[1]));
    for (guint i = 0; i < pairs->len; i++) {
        if (!g_str_equal(newsroom_get(pairs->pdata[i], "arg0"), "Halden"))
            continue;
        g_assert_true(g_strv_contains(cluster, newsroom_get(pairs->pdata[i], "template1")));
        g_assert_true(g_strv_contains(cluster, newsroom_get(pairs->pdata[i], "template2")));
    }
}

/* Their Obama and the White House. */
static void test_daily_pair_gives_none(void)
{
    g_autoptr(GString) news = make_background();
    newsroom_add(news, THE_DAY + 2, "Oskell heads to Linden Palace", NULL);
    newsroom_add(news, THE_DAY + 2, "Oskell greets reporters at Linden Palace", NULL);
    static const char *const methods[] = {"all-phrases", "newsspike"};
    for (int i = 0; i < 2; i++) {
        g_autofree char *release = newsroom_mine(news, methods[i], NULL);
        g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
        g_assert_cmpint(
            newsroom_find_pair(pairs, "{a0} head to {a1}", "{a0} greet reporter at {a1}") != NULL,
            ==, i == 0);
    }
}

/* Whether a feature that counts verbs' meetings has a value in the first event of the news. */
static gboolean has_parallels(const GString *news)
{
    g_autofree char *project = test_scratch_path("news.paraspike");
    g_remove(project);
    g_autofree char *option = g_strconcat("--project=", project, NULL);
    g_autofree char *release = newsroom_mine(news, "all-phrases", option);
    g_autoptr(GPtrArray) instances = newsroom_read(release, "instances.tsv");
    /* The prior has seen these verbs meet in other news. */
    g_autoptr(TestRun) alone =
        test_run_cli(NULL, "mine", project, "--method", "all-phrases", "--no-prior", NULL);
    g_assert_cmpint(alone->status, ==, 0);
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "explain", project, newsroom_get(instances->pdata[0], "event_id"),
                     "--method", "all-phrases", "--all", NULL);
    g_assert_cmpint(run->status, ==, 0);
    return strstr(run->out, "parallel_") != NULL;
}

/* Verbs do not become alike by meeting in the very event that is being judged. */
static void test_event_is_no_evidence_for_itself(void)
{
    static const char *const verbs[] = {"backs", "fines", "visits", "hires",
                                        "sues",  "beats", "funds",  "warns"};
    static const char *const names[][2] = {{"Norvik", "Tellwave"}, {"Oskell", "Brandor"}};
    g_autoptr(GString) news = newsroom_new();
    for (int event = 0; event < 2; event++) {
        for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++) {
            g_autofree char *title =
                g_strjoin(" ", names[event][0], verbs[i], names[event][1], NULL);
            newsroom_add(news, 7 * event, title, NULL);
        }
        g_assert_cmpint(has_parallels(news), ==, event == 1);
    }
}

static void test_unrelated_verbs_give_none(void)
{
    static const char *const verbs[] = {"backs", "fines", "visits", "hires",
                                        "sues",  "beats", "funds",  "warns"};
    g_autoptr(GString) news = newsroom_new();
    for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++) {
        g_autofree char *title = g_strdup_printf("Norvik %s Tellwave", verbs[i]);
        newsroom_add(news, 0, title, NULL);
    }
    static const char *const methods[] = {"newsspike", "combined"};
    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
        g_autofree char *release = newsroom_mine(news, methods[i], NULL);
        g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
        g_assert_null(newsroom_find_pair(pairs, "{a0} back {a1}", "{a0} fine {a1}"));
        g_assert_null(newsroom_find_pair(pairs, "{a0} hire {a1}", "{a0} sue {a1}"));
    }
}

static void test_stray_dates_change_no_score(void)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, "Norvik buys Tellwave", NULL);
    newsroom_add(news, 0, "Norvik acquires Tellwave", NULL);
    newsroom_add(news, 3, "Crossword", NULL);
    g_string_append(news, "1970-01-02\tThe Ledger\tHalden visits Kesh\t\n"
                          "1970-01-03\tThe Post\tOskell leaves Kesh\t\n"
                          "2099-01-01\tThe Ledger\tHalden leaves Kesh\t\n");
    g_autofree char *release = newsroom_mine(news, "combined", NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_cmpfloat(g_ascii_strtod(newsroom_get(pairs->pdata[0], "chirps_score"), NULL), ==,
                      1 + 1.0 / 4);
}

/* Every two phrases of an event are compared, so there must be a limit to them. */
static void test_crowded_event_is_cut(gconstpointer method)
{
    static const char *const verbs[] = {"sells", "sends", "gives", "offers", "moves", "brings"};
    static const char *const nouns[] = {"tax",  "port", "bank", "farm", "rail",
                                        "ship", "coal", "road", "wine", "milk"};
    g_autoptr(GString) news = newsroom_new();
    for (guint i = 0; i < 600; i++) {
        g_autofree char *title = g_strdup_printf("Norvik %s %s %s to Tellwave", verbs[i / 100],
                                                 nouns[i / 10 % 10], nouns[i % 10]);
        newsroom_add(news, 0, title, NULL);
    }
    g_autofree char *release = newsroom_mine(news, method, NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    guint n_pairs = 0;
    for (guint i = 0; i < pairs->len; i++)
        n_pairs += g_str_equal(newsroom_get(pairs->pdata[i], "arg1"), "Tellwave");
    g_assert_cmpuint(n_pairs, >, 0);
    g_assert_cmpuint(n_pairs, <=, 100 * 99 / 2 + 100);
}

static void test_chirps_score(void)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, "Norvik buys Tellwave", NULL);
    newsroom_add(news, 0, "Norvik buys Tellwave at last", NULL);
    newsroom_add(news, 0, "Norvik buys Tellwave at last", NULL);
    newsroom_add(news, 0, "Norvik acquires Tellwave", NULL);
    newsroom_add(news, 0, "Norvik acquires Tellwave today", NULL);
    newsroom_add(news, 7, "Altacore buys Ferrowind", NULL);
    newsroom_add(news, 7, "Altacore acquires Ferrowind", NULL);
    g_autofree char *release = newsroom_mine(news, "chirps", NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    GHashTable *pair = newsroom_find_pair(pairs, "{a0} buy {a1}", "{a0} acquire {a1}");
    /* 2 x 2 + 1 text pairs, the copy counting once, on 2 days of 8. */
    g_assert_cmpstr(newsroom_get(pair, "instances"), ==, "5");
    g_assert_cmpfloat(g_ascii_strtod(newsroom_get(pair, "score"), NULL), ==, 5 * (1 + 2.0 / 8));
}

static void test_copies_count_once(void)
{
    g_autoptr(GString) news = newsroom_new();
    g_string_append(news, "2025-03-01\tThe Ledger\tNorvik buys Tellwave - The Ledger\t\n");
    newsroom_add(news, 0, "Opinion | Norvik buys Tellwave", NULL);
    newsroom_add(news, 0, "Norvik Buys Tellwave", NULL);
    for (int i = 0; i < 5; i++)
        newsroom_add(news, i % 2, "Norvik buys Tellwave", NULL);
    newsroom_add(news, 0, "Norvik acquires Tellwave", NULL);
    g_autofree char *release = newsroom_mine(news, "all-phrases", NULL);
    g_autoptr(GPtrArray) events = newsroom_read(release, "events.tsv");
    g_assert_cmpuint(events->len, ==, 1);
    g_assert_cmpstr(newsroom_get(events->pdata[0], "articles"), ==, "2");
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_cmpstr(newsroom_get(pairs->pdata[0], "instances"), ==, "1");
    g_assert_cmpstr(newsroom_get(pairs->pdata[0], "outlets"), ==, "2");
}

static void test_days_never_chain(void)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, "Norvik buys Tellwave", NULL);
    newsroom_add(news, 1, "Norvik acquires Tellwave", NULL);
    newsroom_add(news, 2, "Norvik sells Tellwave", NULL);
    g_autofree char *release = newsroom_mine(news, "all-phrases", NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_cmpuint(pairs->len, ==, 1);
    g_assert_nonnull(newsroom_find_pair(pairs, "{a0} buy {a1}", "{a0} acquire {a1}"));
}

static void test_boilerplate_is_no_news(void)
{
    g_autoptr(GString) news = newsroom_new();
    for (int day = 0; day < 5; day++) {
        g_autofree char *title = g_strdup_printf("Crossword %d", day);
        newsroom_add(news, day, title, "Norvik owns Tellwave.");
    }
    newsroom_add(news, 4, "Norvik sells Tellwave", NULL);
    g_autofree char *release = newsroom_mine(news, "all-phrases", NULL);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_cmpuint(pairs->len, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/methods/burst-gives-paraphrases", test_burst_gives_paraphrases);
    g_test_add_func("/methods/daily-pair-gives-none", test_daily_pair_gives_none);
    g_test_add_func("/methods/event-is-no-evidence-for-itself",
                    test_event_is_no_evidence_for_itself);
    g_test_add_func("/methods/unrelated-verbs-give-none", test_unrelated_verbs_give_none);
    g_test_add_func("/methods/stray-dates-change-no-score", test_stray_dates_change_no_score);
    g_test_add_data_func("/methods/crowded-event-is-cut", "chirps", test_crowded_event_is_cut);
    g_test_add_func("/methods/chirps-score", test_chirps_score);
    g_test_add_func("/methods/copies-count-once", test_copies_count_once);
    g_test_add_func("/methods/days-never-chain", test_days_never_chain);
    g_test_add_func("/methods/boilerplate-is-no-news", test_boilerplate_is_no_news);
    return g_test_run();
}

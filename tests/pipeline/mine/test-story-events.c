/* Events within stories: the new kinds of predicate, freer matching, and independent evidence. */
#include "newsroom.h"

static guint count_events(const char *release, const char *column, const char *value)
{
    g_autoptr(GPtrArray) events = newsroom_read(release, "events.tsv");
    guint n = 0;
    for (guint i = 0; i < events->len; i++)
        n += g_str_equal(newsroom_get(events->pdata[i], column), value);
    return n;
}

static void add_obituaries(GString *news, int day)
{
    static const char *const titles[] = {
        "Jazz pianist Ade Okonta dies",   "Ade Okonta, jazz pianist of Kesh, dies at 91",
        "Ade Okonta passes away in Kesh", "Fans in Kesh mourn the death of jazz pianist Ade Okonta",
        "Kesh jazz pianist dead at 91",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        newsroom_add(news, day, titles[i], "Ade Okonta played jazz piano in Kesh for sixty years.");
}

static void test_one_slot_and_nouns(void)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, "Ada Halden resigns as Brightway chief over tax row", NULL);
    newsroom_add(news, 0, "Brightway chief Ada Halden steps down amid tax row", NULL);
    newsroom_add(news, 0, "Ada Halden's resignation shakes Brightway after tax row", NULL);
    /* Another story's Halden shares only the one argument. */
    newsroom_add(news, 0, "Jon Halden retires from chess", NULL);
    g_autofree char *release = newsroom_mine(news, "combined", "--min-confidence=0");
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    GHashTable *verbs = newsroom_find_pair(pairs, "{a0} resign", "{a0} step down");
    g_assert_nonnull(verbs);
    g_assert_cmpstr(newsroom_get(verbs, "arg1"), ==, "");
    g_assert_cmpstr(newsroom_get(verbs, "diverse"), ==, "1");
    GHashTable *noun = newsroom_find_pair(pairs, "resignation of {a0}", "{a0} resign");
    g_assert_nonnull(noun);
    g_assert_cmpstr(newsroom_get(noun, "diverse"), ==, "0");
    g_assert_null(newsroom_find_pair(pairs, "{a0} resign", "{a0} retire"));

    newsroom_add(news, 0, "Norvik buys Tellwave", NULL);
    newsroom_add(news, 0, "Norvik acquires Tellwave", NULL);
    newsroom_add(news, 0, "Norvik's takeover of Tellwave surprises Kesh", NULL);
    g_autofree char *published = newsroom_mine(news, "all-phrases", "--as-published");
    g_autoptr(GPtrArray) binary = newsroom_read(published, "paraphrases.tsv");
    g_assert_cmpuint(binary->len, ==, 1);
    g_assert_nonnull(newsroom_find_pair(binary, "{a0} buy {a1}", "{a0} acquire {a1}"));
}

/* "pianist" is Okonta there, and what the third day retells is no new event. */
static void test_one_fact_is_one_event(void)
{
    g_autoptr(GString) news = newsroom_new();
    add_obituaries(news, 0);
    newsroom_add(news, 1, "Kesh honours jazz pianist Ade Okonta", NULL);
    newsroom_add(news, 1, "Ade Okonta, the jazz pianist of Kesh, has died", NULL);
    newsroom_add(news, 2, "Kesh plans jazz piano concert after Ade Okonta dies", NULL);
    newsroom_add(news, 2, "Jazz piano concert in Kesh marks the death of Ade Okonta", NULL);
    g_autofree char *release = newsroom_mine(news, "all-phrases", NULL);
    g_assert_cmpuint(count_events(release, "arg1", ""), ==, 1);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_nonnull(newsroom_find_pair(pairs, "{a0} be dead", "{a0} die"));
}

static void test_pair_needs_two_outlets(void)
{
    for (int n_outlets = 1; n_outlets <= 2; n_outlets++) {
        g_autoptr(GString) news = newsroom_new();
        g_string_append(
            news, "2025-03-01\tLedger\tNorvik buys Tellwave\tNorvik has purchased Tellwave.\n");
        g_string_append_printf(news, "2025-03-01\t%s\tNorvik acquires Tellwave\t\n",
                               n_outlets == 1 ? "Ledger" : "Post");
        g_autofree char *release = newsroom_mine(news, "combined", "--min-confidence=0");
        g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
        g_assert_cmpint(newsroom_find_pair(pairs, "{a0} buy {a1}", "{a0} acquire {a1}") != NULL, ==,
                        n_outlets == 2);
        g_assert_null(newsroom_find_pair(pairs, "{a0} buy {a1}", "{a0} purchase {a1}"));
    }
}

static char *mine_events(const GString *news)
{
    g_autofree char *release = newsroom_mine(news, "all-phrases", NULL);
    g_autofree char *project = test_scratch_path("causal.paraspike");
    g_autofree char *option = g_strconcat("--project=", project, NULL);
    g_autofree char *again = newsroom_mine(news, "newsspike", option);
    g_autoptr(GPtrArray) events = newsroom_read(release, "events.tsv");
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "explain", project, newsroom_get(events->pdata[0], "event_id"),
                     "--method=newsspike", "--json", NULL);
    g_assert_cmpint(run->status, ==, 0);
    return g_strdup(run->out);
}

/* Later days hold the same verbs and repeat the lead, which would change counts over the corpus. */
static void test_later_days_change_no_event(void)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, "Norvik buys Tellwave", "Norvik has purchased Tellwave.");
    newsroom_add(news, 0, "Norvik acquires Tellwave", NULL);
    g_autofree char *before = mine_events(news);
    for (int day = 2; day < 8; day++) {
        g_autofree char *first = g_strdup_printf("Altacore buys Ferrow%d", day);
        g_autofree char *second = g_strdup_printf("Altacore acquires Ferrow%d", day);
        newsroom_add(news, day, first, "Norvik has purchased Tellwave.");
        newsroom_add(news, day, second, NULL);
    }
    g_autofree char *after = mine_events(news);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/story-events/one-slot-and-nouns", test_one_slot_and_nouns);
    g_test_add_func("/story-events/one-fact-is-one-event", test_one_fact_is_one_event);
    g_test_add_func("/story-events/pair-needs-two-outlets", test_pair_needs_two_outlets);
    g_test_add_func("/story-events/later-days-change-no-event", test_later_days_change_no_event);
    return g_test_run();
}

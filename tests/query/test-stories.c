/* Stories from articles to the commands and a release. */
#include "../support/support.h"
#include "store/corrections.h"
#include "store/open.h"

#include <json.h>

#define ARTICLE(id, time, outlet, title, more)                                                     \
    "{\"id\": \"" id "\", \"published\": \"2025-03-" time ":00:00Z\", \"outlet\": \"" outlet       \
    "\", \"url\": \"https://news.example/" id "\", \"title\": \"" title "\"" more "}\n"

static const char first_day[] = ARTICLE("n1", "03T08", "Alpha", "Norvik buys Tellwave", "")
    ARTICLE("n2", "03T09", "Beta", "Norvik snaps up Tellwave for $400m", "")
        ARTICLE("n3", "03T10", "Gamma", "Norvik acquires chat app Tellwave", "")
            ARTICLE("n4", "03T11", "Delta", "Norvik takes over Tellwave in a surprise deal", "")
                ARTICLE("n5", "03T12", "Echo", "Norvik buys Tellwave", "")
                    ARTICLE("h1", "03T08", "Alpha", "Novelist Mira Halden dies at 91",
                            ", \"restricted\": true")
                        ARTICLE("h2", "03T09", "Beta",
                                "Mira Halden, the great novelist of the islands, is dead at 91",
                                "") ARTICLE("x1", "03T08", "Gamma", "Storm closes coast road", "")
                            ARTICLE("x2", "03T09", "Delta", "Five soups for winter", "")
                                ARTICLE("x3", "03T10", "Alpha", "Council raises parking fees", "");

static const char second_day[] = ARTICLE("n6", "04T08", "Alpha", "Norvik defends Tellwave deal", "")
    ARTICLE("n7", "04T09", "Foxtrot", "Tellwave users fear Norvik deal", "")
        ARTICLE("x4", "04T10", "Beta", "Nurses reject pay offer", "");

#define RUN(input, ...) finish(test_run_cli(input, __VA_ARGS__, NULL))

static char *finish(TestRun *given)
{
    g_autoptr(TestRun) run = given;
    g_test_message("%s", run->err);
    g_assert_cmpint(run->status, ==, 0);
    return g_steal_pointer(&run->out);
}

static void add_news(const char *project, const char *articles)
{
    g_free(RUN(articles, "import", project, "-"));
    g_free(RUN(NULL, "mine", project));
}

static char *make_project(void)
{
    char *project = test_scratch_path("news.paraspike");
    add_news(project, first_day);
    return project;
}

static char *dup_value(const char *json, const char *pointer)
{
    json_object *root = json_tokener_parse(json), *value = NULL;
    char *text = json_pointer_get(root, pointer, &value) == 0
                     ? g_strdup(value ? json_object_get_string(value) : "null")
                     : NULL;
    json_object_put(root);
    return text;
}

/* Takes `json`. `expected` has pointers and their values in turn, with "" for one that is absent.
 */
static void check_json(char *json, const char *const *expected)
{
    for (; *expected; expected += 2) {
        g_autofree char *value = dup_value(json, expected[0]);
        g_test_message("%s", expected[0]);
        g_assert_cmpstr(value ? value : "", ==, expected[1]);
    }
    g_free(json);
}

#define CHECK(json, ...) check_json(json, (const char *[]){__VA_ARGS__, NULL})

static char *dup_largest(const char *project)
{
    g_autofree char *list = RUN(NULL, "stories", project, "--json");
    return dup_value(list, "/0/story_id");
}

static void test_commands(void)
{
    g_autofree char *project = make_project();
    g_autofree char *id = dup_largest(project);
    CHECK(RUN(NULL, "stories", project, "--json"), "/0/articles", "4", "/0/outlets", "4",
          "/0/headline", "Norvik buys Tellwave", "/0/headline_outlet", "Alpha", "/1/articles", "2",
          "/2", "");
    g_autofree char *before = RUN(NULL, "stories", project, "--members");
    g_autofree char *row = g_strdup_printf("\n%s\tn5\thttps://news.example/n5\n", id);
    g_assert_true(g_str_has_prefix(before, "story_id\tarticle_id\turl\n"));
    g_assert_nonnull(strstr(before, row));

    /* A later day adds to a story, and changes nothing before it. */
    add_news(project, second_day);
    g_autofree char *after = RUN(NULL, "stories", project, "--members", "--to", "2025-03-03");
    g_assert_cmpstr(after, ==, before);
    CHECK(RUN(NULL, "stories", project, "--json", "--from", "2025-03-04"), "/0/story_id", id,
          "/0/first_day", "2025-03-03", "/0/last_day", "2025-03-04", "/0/articles", "6",
          "/0/outlets", "5", "/1", "");
    CHECK(RUN(NULL, "stories", project, "--json", "-n", "1"), "/0/story_id", id, "/1", "");
    CHECK(RUN(NULL, "stories", project, "--json", "--outlet", "Echo"), "/0/story_id", id, "/1", "");

    char *detail = RUN(NULL, "stories", project, id, "--json");
    g_autofree char *event = dup_value(detail, "/events/0/event_id");
    CHECK(detail, "/by_outlet/0/outlet", "Alpha", "/by_outlet/0/members", "2",
          "/members/4/article_id", "n5", "/members/4/copy", "true", "/members/6/title",
          "Tellwave users fear Norvik deal", "/events/0/arg0", "Norvik");
    CHECK(RUN(NULL, "explain", project, event, "--json"), "/story_id", id, "/headline",
          "Norvik buys Tellwave");
    g_autofree char *text = RUN(NULL, "stories", project, id);
    g_assert_nonnull(strstr(text, "Norvik buys Tellwave [Echo, a copy]"));

    /* Nor does the order of arrival matter. */
    g_autofree char *other = test_scratch_path("other.paraspike");
    add_news(other, second_day);
    add_news(other, first_day);
    g_autofree char *in_order = RUN(NULL, "stories", project, "--members");
    g_autofree char *reversed = RUN(NULL, "stories", other, "--members");
    g_assert_cmpstr(reversed, ==, in_order);
}

static void test_mistakes(void)
{
    static const struct {
        const char *words[2];
        int status;
        const char *message;
    } cases[] = {
        {{"Norvik"}, 1, "is not an id"},
        {{"s0000000000000001"}, 1, "no story s0000000000000001"},
        {{"s0000000000000000"}, 1, "no story s0000000000000000"},
        {{"--members", "--json"}, 2, "TSV"},
        {{"-n", "-1"}, 2, "negative"},
        {{"--from", "2025-04-01"}, 0, "No story"},
    };
    g_autofree char *project = make_project();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run =
            test_run_cli(NULL, "stories", project, cases[i].words[0], cases[i].words[1], NULL);
        g_assert_cmpint(run->status, ==, cases[i].status);
        g_assert_nonnull(strstr(run->err, cases[i].message));
    }
}

/* The stories and then the events of a release. */
static char *export(const char *project, const char *name, const char *option)
{
    g_autofree char *folder = test_scratch_path(name);
    g_free(RUN(NULL, "export", project, "-o", folder, "--min-confidence", "0", option));
    g_autofree char *stories_path = g_build_filename(folder, "stories.tsv", NULL);
    g_autofree char *events_path = g_build_filename(folder, "events.tsv", NULL);
    g_autofree char *stories = test_read_file(stories_path), *events = test_read_file(events_path);
    return g_strconcat(stories, events, NULL);
}

static void test_release(void)
{
    g_autofree char *project = make_project();
    g_autofree char *id = dup_largest(project);
    g_autofree char *plain = export(project, "plain", NULL);
    g_autofree char *start = g_strdup_printf(
        "story_id\tfirst_day\tlast_day\tarticles\toutlets\theadline\theadline_outlet\n"
        "%s\t2025-03-03\t2025-03-03\t4\t4\tNorvik buys Tellwave\tAlpha\n",
        id);
    g_autofree char *event_end = g_strdup_printf("\t2025-03-03\t%s\n", id);
    g_assert_true(g_str_has_prefix(plain, start));
    g_assert_nonnull(strstr(plain, event_end));
    g_assert_nonnull(strstr(plain, "\t2\t2\t\t\n"));
    g_autofree char *all = export(project, "all", "--with-restricted");
    g_assert_nonnull(strstr(all, "\t2\t2\tNovelist Mira Halden dies at 91\tAlpha\n"));
    g_autofree char *bare = export(project, "bare", "--no-text");
    g_assert_nonnull(strstr(bare, "\t4\t4\t\t\n"));

    g_autoptr(PskStore) store = psk_store_open(project, PSK_STORE_WRITE, NULL);
    g_assert_true(psk_store_add_correction(
        store, &(PskCorrection){PSK_CORRECTION_HIDE_ENTITY, "Tellwave", ""}, NULL));
    g_autofree char *hidden = export(project, "hidden", NULL);
    g_assert_null(strstr(hidden, id));
    CHECK(RUN(NULL, "stories", project, "--json"), "/0/articles", "2", "/1", "");

    g_free(RUN(NULL, "remove", project, "--id", "h1"));
    g_free(RUN(NULL, "mine", project));
    CHECK(RUN(NULL, "stories", project, "--json"), "/0", "");
}

static void test_bursts(void)
{
    g_autofree char *project = test_scratch_path("news.paraspike");
    g_autoptr(GString) news = g_string_new(first_day);
    for (int i = 0; i < 80; i++)
        g_string_append_printf(news, ARTICLE("q%d", "0%dT08", "Alpha", "Quiet item q%d", ""), i,
                               1 + i % 2, i, i);
    add_news(project, news->str);
    g_autofree char *id = dup_largest(project);
    CHECK(RUN(NULL, "bursts", project, "--json"), "/0/story_id", id, "/0/headline",
          "Norvik buys Tellwave", "/0/headline_outlet", "Alpha");
    g_autofree char *text = RUN(NULL, "bursts", project);
    g_autofree char *story = g_strdup_printf("  %s  Norvik buys Tellwave [Alpha]\n", id);
    g_assert_nonnull(strstr(text, story));
}

static void test_evaluation(void)
{
    g_autofree char *project = make_project();
    g_autofree char *labels =
        test_write_file("labels.tsv", "# A comment\n"
                                      "mine\t2025-03-03\tn1\tn3\t0.6\tevent\tbuys\tacquires\n"
                                      "mine\t2025-03-03\tn1\tx1\t0.35\tevent\tbuys\tcoast\n"
                                      "mine\t2025-03-03\tn1\tn2\t0.26\tstory\n"
                                      "mine\t2025-03-03\th1\th2\t0.45\tneither\n"
                                      "mine\t2025-03-03\tx1\tx2\t0.45\tneither\n"
                                      "mine\t2025-03-03\tn1\tabsent\t0.5\tevent\n");
    CHECK(RUN(NULL, "evaluate", "stories", project, "--labels", labels, "--json"),
          "/tables/stories/rows/0/pairs", "5", "/tables/stories/rows/0/event_recall/value",
          "0.5000", "/tables/stories/rows/0/precision/value", "0.6667",
          "/tables/stories/rows/2/precision/value", "0.5000",
          "/tables/main_words/rows/0/both_reach_a_predicate/value", "0.5000");
    g_autofree char *bad = test_write_file("bad.tsv", "mine\t2025-03-03\tn1\tn3\t0.6\tmaybe\n");
    g_autoptr(TestRun) refused =
        test_run_cli(NULL, "evaluate", "stories", project, "--labels", bad, NULL);
    g_assert_nonnull(strstr(refused->err, "bad.tsv"));
    g_autoptr(TestRun) foreign = test_run_cli(NULL, "evaluate", "stories", project, NULL);
    g_assert_nonnull(strstr(foreign->err, "none of the labelled pairs"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/stories/commands", test_commands);
    g_test_add_func("/stories/mistakes", test_mistakes);
    g_test_add_func("/stories/release", test_release);
    g_test_add_func("/stories/bursts", test_bursts);
    g_test_add_func("/stories/evaluation", test_evaluation);
    return g_test_run();
}

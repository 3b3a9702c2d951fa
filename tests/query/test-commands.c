#include "fixture.h"

#include <json.h>

#define NORVIK "e0000000000000001"

static TestRun *run(const Bench *bench, const char *const words[6])
{
    return test_run_cli(NULL, words[0], psk_project_get_path(bench->project), words[1], words[2],
                        words[3], words[4], words[5], NULL);
}

static void test_text(Bench *bench, gconstpointer unused)
{
    const struct {
        const char *words[6];
        int status;
        const char *says; /* on standard output, or else on standard error */
    } cases[] = {
        {{"query", "bought"}, 0, "0.90  {a1} be acquired by {a0}"},
        {{"query", "snapped", "up"}, 0, "Daily Horn: Norvik snaps up Tellwave overnight"},
        {{"query", "integrate"}, 0, "--min-confidence 0"},
        {{"query", "snap"}, 0, "== {a0} buy {a1}\n{a0} snap up {a1}\n    0.80  {a0} buy {a1}"},
        {{"query", "buy"}, 0, "== Other pairs\n{a0} buy {a1}\n    0.90  {a1} be acquired by"},
        {{"query", "sna"}, 0, "{a0} buy {a1} = {a0} snap up {a1}"},
        {{"query", "buy", "--method", "chirps"}, 1, "has no result yet"},
        {{"query", "buy", "--outlet", "Nobody"}, 1, "no article is from the outlet \"Nobody\""},
        {{"query", "buy", "--from", "yesterday"}, 2, "\"yesterday\" is not a day"},
        {{"query", "buy", "--min-confidence", "0,9"}, 2, "a number from 0 to 1"},
        {{"bursts"}, 0, NORVIK "  Norvik + Tellwave"},
        {{"bursts", "--from", "2024-10-09", "--to", "2024-10-08"}, 2, "comes after"},
        {{"series", "Norvik", "Tellwave"}, 0, "# spike"},
        {{"series", "Norvik"}, 0, "(no data for 1 day)"},
        {{"series", "Nobody"}, 0, "No article mentions it"},
        {{"explain", NORVIK}, 0, "4.000 x   1.000 =   4.000"},
        {{"explain", NORVIK}, 0, "at most one of y1 y5"},
        {{"explain", NORVIK, "--without", "spike,tense"}, 0, "z    false (changed)"},
        {{"explain", NORVIK, "--lp", "-"}, 0, "max:"},
        {{"explain", NORVIK, "--pin", "y1=1,y5=1"}, 1, "no assignment keeps these pins"},
        {{"explain", NORVIK, "--pin", "y0=1"}, 2, "is not a pin"},
        {{"explain", NORVIK, "--without", "luck"}, 2, "choose from discourse, spike"},
        {{"explain", "e00000000000000ff"}, 1, "has no event"},
        {{"explain", "pc148288358982e59"}, 0, "Dairy giant Brightmoor acquires Oakhaven"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) result = run(bench, cases[i].words);
        if (result->status != cases[i].status ||
            !strstr(*result->out ? result->out : result->err, cases[i].says))
            g_test_fail_printf("case %u: exit %d, %s%s", i, result->status, result->out,
                               result->err);
    }
}

static void test_json(Bench *bench, gconstpointer unused)
{
    const struct {
        const char *words[6];
        const char *pointer;
        const char *value;
    } cases[] = {
        {{"query", "--json", "buys"}, "/0/paraphrase", "{a0} acquire {a1}"},
        {{"query", "--json", "buy", "--to", "2024-10-07"}, "/0/examples/0/arg1", "Oakhaven"},
        {{"query", "--json", "../x"}, "/0/examples/0/mention1/article", AWKWARD_ID},
        {{"query", "--json", "buys"}, "/0/sense", "{a0} buy {a1}"},
        {{"query", "--json", "acquired"}, "/0/phrase", "{a0} acquire {a1}"},
        {{"query", "--json", "acquired"}, "/1/phrase", "{a0} be acquired by {a1}"},
        {{"query", "--json", "A buys B", "-n", "1"}, "/0/paraphrase", "{a0} acquire {a1}"},
        {{"query", "--json", "sell"}, "", "[ ]"},
        {{"bursts", "--json"}, "/0/entities/1", "Tellwave"},
        {{"series", "--json", "Norvik", "--from", "2024-10-12"}, "/0/share", "0.2"},
        {{"explain", "--json", NORVIK}, "/objective", "3"},
        {{"explain", "--json", NORVIK, "--pin", "y5=1"}, "/phrases/0/changed", "true"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) result = run(bench, cases[i].words);
        json_object *document = json_tokener_parse(result->out), *value = NULL;
        g_assert_no_errno(json_pointer_get(document, cases[i].pointer, &value));
        g_assert_cmpstr(json_object_get_string(value), ==, cases[i].value);
        json_object_put(document);
    }
}

static void test_program_file(Bench *bench, gconstpointer unused)
{
    g_autofree char *longer = g_strnfill(10000, '#');
    g_autofree char *path = test_write_file("event.lp", longer);
    g_autoptr(TestRun) saved = run(bench, (const char *[6]){"explain", NORVIK, "--lp", path});
    g_autoptr(TestRun) printed = run(bench, (const char *[6]){"explain", NORVIK, "--lp", "-"});
    g_autofree char *program = test_read_file(path);
    g_assert_cmpstr(program, ==, printed->out);
}

static void test_articles_read_back(void)
{
    g_autofree char *sample = g_test_build_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
    g_autofree char *first = test_scratch_path("first.paraspike");
    g_autofree char *second = test_scratch_path("second.paraspike");
    g_autoptr(TestRun) imported = test_run_cli(NULL, "import", first, sample, NULL);
    g_autoptr(TestRun) printed = test_run_cli(NULL, "articles", first, NULL);
    g_assert_true(g_str_has_prefix(printed->out, "{\"id\":"));
    g_autoptr(TestRun) copied = test_run_cli(printed->out, "import", second, "-", NULL);
    g_autoptr(TestRun) reprinted = test_run_cli(NULL, "articles", second, NULL);
    g_assert_true(g_str_equal(printed->out, reprinted->out));
    g_autoptr(TestRun) again = test_run_cli(printed->out, "import", first, "-", NULL);
    g_assert_nonnull(strstr(again->err, "Imported 0 new"));

    g_autoptr(TestRun) unmined = test_run_cli(NULL, "series", first, "rain", NULL);
    g_assert_cmpint(unmined->status, ==, 1);
    g_assert_nonnull(strstr(unmined->err, "paraspike mine"));
}

/* Chirps sets no limit to an event's phrases. */
static void test_wide_event(void)
{
    g_auto(GStrv) verbs = g_strsplit(
        "acquire admire attack blame challenge choose contact copy criticize defeat defend employ "
        "follow fund greet help hire ignore invite join leave like love meet mock name outbid "
        "overtake praise protect reject replace rescue sue support thank",
        " ", -1);
    g_autoptr(GString) news = g_string_new(NULL);
    for (guint i = 0; verbs[i]; i++)
        g_string_append_printf(news,
                               "{\"published\":\"2025-03-03\",\"outlet\":\"Outlet %u\","
                               "\"title\":\"Norvik will %s Tellwave\"}\n",
                               i, verbs[i]);
    g_autofree char *project = test_scratch_path("wide.paraspike");
    g_autoptr(TestRun) imported = test_run_cli(news->str, "import", project, "-", NULL);
    g_autoptr(TestRun) mined = test_run_cli(NULL, "mine", project, "--method=chirps", NULL);
    g_autoptr(TestRun) explained =
        test_run_cli(NULL, "explain", project, "e43aae4b7813b0c77", "--method=chirps", NULL);
    g_assert_nonnull(strstr(explained->out, "The 30 best-supported phrases are kept, and 6 left"));

    g_autofree char *sheet = test_scratch_path("sheet.txt");
    g_autoptr(TestRun) drawn = test_run_cli(NULL, "label", "draw", project, "--events",
                                            "--method=chirps", "-o", sheet, NULL);
    g_assert_nonnull(strstr(drawn->err, "has no such event to draw"));
}

static void test_full_disk(Bench *bench, gconstpointer unused)
{
    const char *const scripts[] = {
        "\"$PARASPIKE_CLI\" articles \"$0\" >/dev/full",
        "yes Norvik buys Tellwave | \"$PARASPIKE_CLI\" parse -j 4 >/dev/full"};
    for (guint i = 0; i < G_N_ELEMENTS(scripts); i++) {
        const char *argv[] = {"sh", "-c", scripts[i], psk_project_get_path(bench->project), NULL};
        g_autofree char *said = NULL;
        int status;
        g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                                   &said, &status, NULL));
        g_assert_false(g_spawn_check_wait_status(status, NULL));
        g_assert_nonnull(strstr(said, "standard output: No space left on device"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/query/commands/text", test_text);
    fixture_add_test("/query/commands/json", test_json);
    fixture_add_test("/query/commands/program-file", test_program_file);
    fixture_add_test("/query/commands/full-disk", test_full_disk);
    g_test_add_func("/query/commands/articles-read-back", test_articles_read_back);
    g_test_add_func("/query/commands/wide-event", test_wide_event);
    return g_test_run();
}

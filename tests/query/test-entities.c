/* Merged entities, and news without outlets, from the articles to the commands and a release. */
#include "../support/support.h"

#include "base/data.h"
#include "query/corpus.h"
#include "query/events.h"
#include "query/series.h"

static char *mine_sample(const PskCorrection *corrections, guint n)
{
    char *path = test_scratch_path("news.paraspike");
    g_autofree char *news = psk_data_dup_path("sample/news.jsonl");
    test_run_free(test_run_cli(NULL, "import", path, news, NULL));
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    for (guint i = 0; i < n; i++)
        g_assert_true(psk_project_add_correction(project, &corrections[i], NULL));
    g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", path, NULL);
    g_assert_cmpint(mine->status, ==, 0);
    return path;
}

static guint count_on(PskQuery *query, const char *first, const char *second, PskDate day)
{
    g_autoptr(GArray) days =
        psk_query_load_series(query, first, second, &(PskScope){day, day}, NULL);
    return g_array_index(days, PskSeriesDay, 0).tally.articles;
}

/* No article has the chosen name, and the two that mean it meet in one story. */
static void test_merged(void)
{
    static const PskCorrection merges[] = {
        {PSK_CORRECTION_MERGE_ENTITIES, "Halcyra", "Pixelwren"},
        {PSK_CORRECTION_MERGE_ENTITIES, "Inkling", "Pixelwren"},
        {PSK_CORRECTION_MERGE_ENTITIES, "Pixelwren", "Wrenworks"},
    };
    g_autofree char *path = mine_sample(merges, G_N_ELEMENTS(merges));
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) bursts = psk_query_list_bursts(query, NULL, PSK_BURSTS_ALL, 0, arena, NULL);
    guint n_merged = 0;
    for (guint i = 0; i < bursts->len; i++) {
        const PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        g_assert_cmpuint(burst->n_articles, ==,
                         count_on(query, burst->names[0], burst->names[1], burst->day));
        n_merged += g_str_equal(burst->names[0], "Wrenworks");
        for (guint m = 0; m < G_N_ELEMENTS(merges) * 2; m++)
            g_assert_cmpstr(burst->names[m % 2], !=, merges[m / 2].first);
    }
    g_assert_cmpuint(n_merged, >=, 2);

    g_autoptr(GArray) names = psk_query_complete_entity(query, "inkl", 0, arena, NULL);
    g_assert_cmpuint(names->len, ==, 1);
    g_assert_cmpstr(g_array_index(names, PskNameCount, 0).name, ==, "Wrenworks");

    g_autoptr(GArray) events = psk_query_list_events(query, "Quenta", "Inkling", NULL, arena, NULL);
    const PskEventHead *takeover = &g_array_index(events, PskEventHead, 0);
    g_assert_cmpstr(takeover->args[1], ==, "Wrenworks");
    g_assert_cmpfloat(takeover->spike, >, 0);

    g_autofree char *folder = test_scratch_path("release");
    test_run_free(test_run_cli(NULL, "export", path, "-o", folder, NULL));
    g_autofree char *file = g_build_filename(folder, "events.tsv", NULL);
    g_autofree char *table = test_read_file(file);
    g_assert_nonnull(strstr(table, "\tQuenta\tWrenworks\t"));
    g_assert_null(strstr(table, "\tInkling\t"));

    psk_project_add_correction(project, &(PskCorrection){PSK_CORRECTION_HIDE_ENTITY, "Inkling", ""},
                               NULL);
    g_autoptr(GArray) left = psk_query_list_events(query, "Quenta", "Inkling", NULL, arena, NULL);
    g_assert_cmpuint(left->len, ==, 0);
}

static void test_too_few_outlets(void)
{
    static const struct {
        const char *news;
        const char *cause;
    } cases[] = {
        {"date,title\n2025-03-03,Norvik buys Tellwave\n", "No article names its outlet"},
        {"date,outlet,title\n2025-03-04,Post,Norvik sues Halden\n", "only one outlet"},
    };
    static const char *const commands[] = {"mine", "bursts", "stories"};
    g_autofree char *path = test_scratch_path("news.paraspike");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_run_free(test_run_cli(cases[i].news, "import", path, "-", NULL));
        for (guint c = 0; c < G_N_ELEMENTS(commands); c++) {
            g_autoptr(TestRun) run = test_run_cli(NULL, commands[c], path, NULL);
            g_assert_nonnull(strstr(run->err, cases[i].cause));
            g_assert_null(strstr(run->err, "earlier days"));
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/entities/merged", test_merged);
    g_test_add_func("/entities/too-few-outlets", test_too_few_outlets);
    return g_test_run();
}

/* Whatever happens to a project between mines, keeping its days gives the result of mining all of
 * them again. Two projects get the same invented news and changes; one always starts from scratch.
 */
#include "../../support/support.h"
#include "pipeline/intake/import.h"
#include "pipeline/mine/mine.h"
#include "pipeline/remove.h"

#include <sqlite3.h>

/* From 25 June 2020, so that the shipped prior has the first days and lacks the later ones. */
enum { FIRST_DAY = 18438, N_FIRST_DAYS = 36, N_OUTLETS = 9, SEED = 18 };

typedef struct {
    PskProject *resumed, *fresh;
    PskMineOptions options;
    GRand *random;
    guint n_articles;
} Twins;

#define PICK(random, words) (words)[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]

/* A story runs for four days, and three start on each. It retells its facts, in changing words. */
static void add_article(Twins *twins, GString *news, int day)
{
    static const char *const stems[] = {"Nor", "Tell", "Bright", "Kesh", "Hal", "Oko", "Mar"};
    static const char *const endings[] = {"vik", "wave", "way", "dor", "den", "nta", "lund", "ex"};
    static const char *const topics[] = {"shipping", "software", "mining", "dairy", "railway"};
    static const char *const verbs[][4] = {
        {"buys", "acquires", "snaps up", "takes over"},
        {"sues", "files lawsuit against", "takes legal action against", "accuses"},
        {"beats", "defeats", "overtakes", "tops"},
    };
    static const char *const leaving[] = {"resigns", "quits", "steps down"};
    GRand *random = twins->random;
    /* A late article may be from before the first day. Names and topics repeat after 840 stories.
     */
    int story = 840 + 3 * (day + 4) - g_rand_int_range(random, 0, 12);
    g_autofree char *first = g_strconcat(stems[story % 7], endings[story % 8], NULL);
    g_autofree char *second =
        g_strconcat(stems[(story + 3) % 7], endings[story / 7 % 8], "a", NULL);
    const char *topic = topics[story % 5];
    guint number = ++twins->n_articles;
    g_string_append_printf(news, "a%u\t%sT%02d:00:00Z\tOutlet %d\t", number,
                           psk_date_format(FIRST_DAY + day).text, g_rand_int_range(random, 0, 24),
                           g_rand_int_range(random, 0, N_OUTLETS));
    if (g_rand_int_range(random, 0, 4) == 0)
        g_string_append_printf(news, "Ada %s %s after %s row at %s", first, PICK(random, leaving),
                               topic, second);
    else
        g_string_append_printf(news, "%s %s %s in %s row", first, PICK(random, verbs[story % 3]),
                               second, topic);
    if (g_rand_int_range(random, 0, 8) == 0)
        g_string_append(news, "\tReaders support our newsroom.\n");
    else
        g_string_append_printf(news, "\tThe %s firm %s %s %s, report %u says.\n", topic, first,
                               PICK(random, verbs[story % 3]), second, number);
}

static void add_days(Twins *twins, int first, int n_days, int n_articles)
{
    g_autoptr(GString) news = g_string_new("id\tdate\tsource\ttitle\ttext\n");
    for (int day = first; day < first + n_days; day++)
        for (int i = 0; i < n_articles; i++)
            add_article(twins, news, day);
    g_autofree char *path = test_write_file("news.tsv", news->str);
    const char *paths[] = {path, NULL};
    g_assert_true(psk_import(twins->resumed, paths, NULL, NULL, NULL, NULL));
    g_assert_true(psk_import(twins->fresh, paths, NULL, NULL, NULL, NULL));
}

static Twins start_twins(int n_days)
{
    g_autofree char *resumed = test_scratch_path("resumed"), *fresh = test_scratch_path("fresh");
    Twins twins = {psk_project_create(resumed, NULL), psk_project_create(fresh, NULL),
                   .options = {.no_prior = TRUE}, .random = g_rand_new_with_seed(SEED)};
    add_days(&twins, 0, n_days, 30);
    return twins;
}

static void clear_twins(Twins *twins)
{
    psk_project_free(twins->resumed);
    psk_project_free(twins->fresh);
    g_rand_free(twins->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twins, clear_twins)

/* Runs the statements that `query` gives, and lists a checksum of the rows of each. */
static char *run_statements(PskProject *project, const char *query)
{
    sqlite3 *database;
    g_assert_cmpint(sqlite3_open(psk_project_get_path(project), &database), ==, SQLITE_OK);
    sqlite3_stmt *list, *rows;
    g_assert_cmpint(sqlite3_prepare_v2(database, query, -1, &list, NULL), ==, SQLITE_OK);
    GString *sums = g_string_new(NULL);
    while (sqlite3_step(list) == SQLITE_ROW) {
        const char *statement = (const char *)sqlite3_column_text(list, 0);
        g_assert_cmpint(sqlite3_prepare_v2(database, statement, -1, &rows, NULL), ==, SQLITE_OK);
        guint64 sum = 0;
        while (sqlite3_step(rows) == SQLITE_ROW) {
            for (int i = 0; i < sqlite3_column_count(rows); i++) {
                const void *bytes = sqlite3_column_blob(rows, i);
                sum = psk_hash_join(sum, psk_hash_bytes(bytes, sqlite3_column_bytes(rows, i)));
            }
        }
        g_assert_cmpint(sqlite3_finalize(rows), ==, SQLITE_OK);
        g_string_append_printf(sums, "%.*s %" G_GINT64_MODIFIER "x\n",
                               (int)strcspn(statement, "0123456789"), statement, sum);
    }
    sqlite3_finalize(list);
    sqlite3_close(database);
    return g_string_free(sums, FALSE);
}

/* Every row of every result, in its stored order. */
static char *sum_results(PskProject *project)
{
    return run_statements(project,
                          "SELECT 'SELECT * FROM ' || name FROM generations, sqlite_schema "
                          "WHERE type = 'table' AND name GLOB '*_' || generation "
                          "AND rtrim(name, '0123456789') || generation = name "
                          "ORDER BY method, as_published, name");
}

static PskMineReport mine_both(Twins *twins, const char *change)
{
    g_test_message("%s", change);
    PskMineOptions options = twins->options;
    PskMineReport report, fresh_report;
    g_autoptr(GError) error = NULL;
    PskTask task = {g_rand_int_range(twins->random, 1, 4)};
    psk_mine(twins->resumed, &options, &task, &report, &error);
    g_assert_no_error(error);
    options.from_scratch = TRUE;
    g_assert_true(psk_mine(twins->fresh, &options, &(PskTask){2}, &fresh_report, NULL));
    g_assert_cmpuint(fresh_report.n_days_kept, ==, 0);
    g_assert_cmpuint(report.n_events, ==, fresh_report.n_events);
    g_assert_cmpuint(report.n_pairs, >, 3);
    g_autofree char *resumed = sum_results(twins->resumed), *fresh = sum_results(twins->fresh);
    g_assert_cmpstr(resumed, ==, fresh);
    return report;
}

static void test_new_and_late_articles(void)
{
    g_auto(Twins) twins = start_twins(N_FIRST_DAYS);
    PskMineReport report = mine_both(&twins, "the first mine");
    g_assert_cmpuint(report.n_rules, >, 0);
    g_assert_cmpuint(mine_both(&twins, "no change").n_days_kept, ==, N_FIRST_DAYS - 1);
    for (int round = 0, end = N_FIRST_DAYS; round < 4; round++) {
        /* Only the day before is decided again, since its events may run into the new one. */
        end += round == 2 ? 3 : 1;
        add_days(&twins, end - 1, 1, 30);
        report = mine_both(&twins, "a new day");
        g_assert_cmpuint(report.n_days_kept, ==, report.n_days - 2);

        int age = g_rand_int_range(twins.random, 1, 3 << round);
        add_days(&twins, end - age, 1, 4);
        report = mine_both(&twins, "late articles");
        g_assert_cmpuint(report.n_days - report.n_days_kept, <=, 4 * (guint)age + 2);
    }
    add_days(&twins, -2, 1, 10);
    g_assert_cmpuint(mine_both(&twins, "an earlier first day").n_days_kept, ==, 0);
}

/* The change drops the days, and the mine after it can keep them again. */
static void check_change(Twins *twins, const char *change, int *end)
{
    g_assert_cmpuint(mine_both(twins, change).n_days_kept, ==, 0);
    add_days(twins, (*end)++, 1, 30);
    g_assert_cmpuint(mine_both(twins, "a new day").n_days_kept, >, 0);
}

static void test_other_changes(void)
{
    int end = 5;
    g_auto(Twins) twins = start_twins(end);
    mine_both(&twins, "the first mine");

    PskCorrection merge = {PSK_CORRECTION_MERGE_ENTITIES, "Halden", "Okonta"};
    g_assert_true(psk_project_add_correction(twins.resumed, &merge, NULL));
    g_assert_true(psk_project_add_correction(twins.fresh, &merge, NULL));
    check_change(&twins, "a correction", &end);

    PskRemoveOptions removal = {(const char *[]){"a70", NULL}};
    g_assert_true(psk_remove(twins.resumed, &removal, NULL, &(PskRemoveReport){0}, NULL));
    g_assert_true(psk_remove(twins.fresh, &removal, NULL, &(PskRemoveReport){0}, NULL));
    check_change(&twins, "a removal", &end);

    twins.options.no_prior = FALSE;
    check_change(&twins, "the prior", &end);
    twins.options.keep_all = TRUE;
    g_assert_cmpuint(mine_both(&twins, "what only ranking reads").n_days_kept, ==, end - 1);

    g_autofree char *weights =
        test_write_file("weights", "paraspike-weights 1\nunary bias 1\n[pairwise]\nevent bias 1\n");
    twins.options = (PskMineOptions){.weights = {weights}, .keep_all = TRUE};
    g_assert_cmpuint(mine_both(&twins, "other weights").n_days_kept, ==, 0);

    const PskMethod methods[] = {{"chirps"}, {"newsspike", TRUE}};
    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
        twins.options = (PskMineOptions){methods[i], .weights.others = PSK_WEIGHTS_SHIPPED};
        check_change(&twins, methods[i].name, &end);
    }
}

typedef struct {
    GCancellable *cancellable;
    const char *stage;
} Stop;

static void stop_at_stage(const char *stage, guint64 done, guint64 total, gpointer data)
{
    const Stop *stop = data;
    if (g_str_equal(stage, stop->stage) && done + 1 >= total / 2)
        g_cancellable_cancel(stop->cancellable);
}

static void test_stopped_and_damaged(void)
{
    g_auto(Twins) twins = start_twins(5);
    mine_both(&twins, "the first mine");
    g_autofree char *before = sum_results(twins.resumed);
    add_days(&twins, 4, 2, 30);
    static const char *const stages[] = {"Finding events", "Ranking", "Finding rules"};
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        PskTask task = {2, cancellable, stop_at_stage, NULL, &(Stop){cancellable, stages[i]}};
        g_assert_false(psk_mine(twins.resumed, &twins.options, &task, NULL, NULL));
        g_autofree char *after = sum_results(twins.resumed);
        g_assert_cmpstr(after, ==, before);
    }
    g_assert_cmpuint(mine_both(&twins, "after stopped mines").n_days_kept, ==, 3);

    static const char *const tables[] = {"checkpoints", "evidence"};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *damage = g_strdup_printf(
            "SELECT 'UPDATE %s_' || max(generation) || ' SET record = substr(record, 1, 20)' "
            "FROM generations",
            tables[i]);
        g_free(run_statements(twins.resumed, damage));
        g_assert_cmpuint(mine_both(&twins, tables[i]).n_days_kept, ==, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/resuming/new-and-late-articles", test_new_and_late_articles);
    g_test_add_func("/resuming/other-changes", test_other_changes);
    g_test_add_func("/resuming/stopped-and-damaged", test_stopped_and_damaged);
    return g_test_run();
}

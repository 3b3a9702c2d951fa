#include "fixture.h"

#include "query/corpus.h"
#include "query/events.h"
#include "query/explain.h"
#include "query/series.h"

static void test_days_and_outlets(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) days = psk_query_list_days(bench->query, &(PskScope){FIRST_DAY + 3}, NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < days->len; i++) {
        const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
        g_string_append_printf(list, "%d:%u%s ", day->date - FIRST_DAY, day->n_distinct,
                               day->is_thin ? " thin" : "");
    }
    g_assert_cmpstr(list->str, ==, "3:20 5:20 6:2 thin 7:20 8:25 9:22 ");

    g_autoptr(GArray) outlets = psk_query_list_outlets(bench->query, bench->arena, NULL);
    g_assert_cmpuint(outlets->len, ==, 5);
    g_assert_cmpstr(g_array_index(outlets, PskNameCount, 0).name, ==, "Harbour Post");
    g_assert_cmpuint(g_array_index(outlets, PskNameCount, 0).n_articles, ==, 84);

    g_autoptr(GError) error = NULL;
    g_assert_null(psk_query_list_days(bench->query, &(PskScope){.outlet = "Nobody"}, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
}

static void test_series(Bench *bench, gconstpointer unused)
{
    const struct {
        const char *names[2];
        PskScope scope;
        const char *counts; /* a star marks a spike */
    } cases[] = {
        {{"tellwave"}, {0}, "0 0 0 0 0 0 0 5* 0 "},
        {{"Tellwave"}, {SPIKE_DAY, SPIKE_DAY}, "5* "},
        {{"Norvik", "chat apps"}, {SPIKE_DAY}, "1 0 "},
        {{"Norvik", "Oakhaven"}, {SPIKE_DAY}, "0 0 "},
        {{"Norvik"}, {SPIKE_DAY, 0, "Harbour Post"}, "2 0 "},
        {{"the weather"}, {0}, "1 1 1 1 1 1 1 1 1 "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) days = psk_query_load_series(bench->query, cases[i].names[0],
                                                       cases[i].names[1], &cases[i].scope, NULL);
        g_autoptr(GString) counts = g_string_new(NULL);
        for (guint d = 0; d < days->len; d++) {
            const PskSeriesDay *day = &g_array_index(days, PskSeriesDay, d);
            g_string_append_printf(counts, "%u%s ", day->tally.articles,
                                   day->spike.is_spike ? "*" : "");
        }
        g_assert_cmpstr(counts->str, ==, cases[i].counts);
    }
    g_assert_null(psk_query_load_series(bench->query, "?!", NULL, NULL, NULL));
}

static void test_mentions(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) rows = psk_query_list_subject_articles(
        bench->query, &(PskSubject){{"Oakhaven"}}, &(PskScope){.outlet = "Radio Kite"}, NULL,
        bench->arena, NULL);
    g_assert_cmpuint(rows->len, ==, 2);
    g_assert_cmpstr(g_array_index(rows, PskArticleRow, 0).title, ==,
                    "Dairy giant Brightmoor acquires Oakhaven");
}

static guint count_articles(Bench *bench, const char *first, const char *second)
{
    g_autoptr(GArray) days = psk_query_load_series(bench->query, first, second, NULL, NULL);
    guint n_articles = 0;
    for (guint i = 0; i < days->len; i++)
        n_articles += g_array_index(days, PskSeriesDay, i).tally.articles;
    return n_articles;
}

static void test_merged_names(Bench *bench, gconstpointer unused)
{
    guint n_either =
        count_articles(bench, "Tellwave", NULL) + count_articles(bench, "Oakhaven", NULL);
    guint n_pair = count_articles(bench, "Norvik", "Tellwave");
    fixture_correct(bench->project, PSK_CORRECTION_MERGE_ENTITIES, "Tellwave", "Zed");
    fixture_correct(bench->project, PSK_CORRECTION_MERGE_ENTITIES, "Oakhaven", "Zed");
    fixture_correct(bench->project, PSK_CORRECTION_MERGE_ENTITIES, "Zed", "Norvik Tellwave");
    g_assert_cmpuint(count_articles(bench, "zed", NULL), ==, n_either);
    g_assert_cmpuint(count_articles(bench, "Tellwave", NULL), ==, n_either);
    g_assert_cmpuint(count_articles(bench, "Norvik", "Oakhaven"), ==, n_pair);

    g_autoptr(GArray) events =
        psk_query_list_events(bench->query, "Zed", NULL, NULL, bench->arena, NULL);
    g_assert_cmpuint(events->len, ==, 2);
    g_autoptr(GArray) mentions = psk_query_list_subject_articles(
        bench->query, &(PskSubject){{"Zed"}}, NULL, NULL, bench->arena, NULL);
    g_assert_cmpuint(mentions->len, ==, n_either);
}

static void test_bursts(Bench *bench, gconstpointer unused)
{
    const struct {
        PskScope scope;
        PskBurstKinds kinds;
        guint most;
        const char *names;
    } cases[] = {
        {{0}, PSK_BURSTS_ALL, 0, "NorvikTellwave Tellwave Brightmoor "},
        {{0}, PSK_BURSTS_OF_ENTITIES, 1, "Tellwave "},
        {{0}, PSK_BURSTS_OF_PAIRS, 0, "NorvikTellwave "},
        {{.to = SPIKE_DAY - 1}, PSK_BURSTS_ALL, 0, "Brightmoor "},
        {{.outlet = "Daily Horn"}, PSK_BURSTS_OF_ENTITIES, 0, "Tellwave "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) bursts = psk_query_list_bursts(
            bench->query, &cases[i].scope, cases[i].kinds, cases[i].most, bench->arena, NULL);
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint b = 0; b < bursts->len; b++)
            g_string_append_printf(names, "%s%s ", g_array_index(bursts, PskBurst, b).names[0],
                                   g_array_index(bursts, PskBurst, b).names[1]);
        g_assert_cmpstr(names->str, ==, cases[i].names);
    }
}

static void test_events(Bench *bench, gconstpointer unused)
{
    const struct {
        const char *names[2];
        PskScope scope;
        const char *ids;
    } cases[] = {
        {{NULL}, {0}, "123"},
        {{"tellwave", "Norvik"}, {0}, "1"},
        {{"dairy giant Brightmoor"}, {0}, "2"},
        {{"Norvik", "Norvik"}, {0}, ""},
        {{NULL}, {SPIKE_DAY + 1, SPIKE_DAY + 1}, "13"},
        {{NULL}, {FIRST_DAY + 3, FIRST_DAY + 3}, ""},
        {{NULL}, {.outlet = "Harbour Post"}, "12"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) events =
            psk_query_list_events(bench->query, cases[i].names[0], cases[i].names[1],
                                  &cases[i].scope, bench->arena, NULL);
        g_autoptr(GString) ids = g_string_new(NULL);
        for (guint e = 0; e < events->len; e++)
            g_string_append_printf(ids, "%u", (guint)g_array_index(events, PskEventHead, e).id);
        g_assert_cmpstr(ids->str, ==, cases[i].ids);
    }
}

static void test_completion(Bench *bench, gconstpointer unused)
{
    const char *const cases[][2] = {
        {"", "Tellwave"}, {"NÖR", "Norvik"}, {"oak", "Oakhaven"}, {"haven", NULL}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) rows =
            psk_query_complete_entity(bench->query, cases[i][0], 1, bench->arena, NULL);
        g_assert_cmpstr(rows->len ? g_array_index(rows, PskNameCount, 0).name : NULL, ==,
                        cases[i][1]);
    }
}

static void test_what_if(Bench *bench, gconstpointer unused)
{
    const struct {
        PskInferenceOptions options;
        gboolean is_possible;
        PskPhraseSet y;
        double objective;
    } cases[] = {
        {{0}, TRUE, 0x0f, 3},
        {{.discourse_off = TRUE}, TRUE, 0x1f, 3.25},
        {{.families_off = 1 << PSK_FAMILY_SPIKE}, TRUE, 0, 0},
        {{.pinned_true = 0x10}, TRUE, 0x1e, 2.75},
        /* A refusal leaves the last what-if. */
        {{.pinned_true = 0x11}, FALSE, 0x1e, 2.75},
        {{.pinned_true = 0x01, .pinned_false = 0x01}, FALSE, 0x1e, 2.75},
        {{.pinned_true = 0x01, .z = PSK_PIN_FALSE}, FALSE, 0x1e, 2.75},
        {{.pinned_false = 0x20}, FALSE, 0x1e, 2.75},
    };
    g_autoptr(PskExplanation) explanation = psk_query_explain(bench->query, NORVIK_EVENT, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpint(psk_explanation_solve(explanation, &cases[i].options, NULL), ==,
                        cases[i].is_possible);
        g_assert_cmphex(explanation->assignment.y, ==, cases[i].y);
        g_assert_cmpfloat(explanation->assignment.objective, ==, cases[i].objective);
        g_assert_cmphex(psk_explanation_get_changes(explanation), ==, cases[i].y ^ 0x0f);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/query/days-and-outlets", test_days_and_outlets);
    fixture_add_test("/query/series", test_series);
    fixture_add_test("/query/mentions", test_mentions);
    fixture_add_test("/query/merged-names", test_merged_names);
    fixture_add_test("/query/bursts", test_bursts);
    fixture_add_test("/query/events", test_events);
    fixture_add_test("/query/completion", test_completion);
    fixture_add_test("/query/what-if", test_what_if);
    return g_test_run();
}

#include "fixture.h"

#include "query/corpus.h"
#include "query/events.h"
#include "query/evidence.h"
#include "query/series.h"

static void assert_ranks(PskQuery *query, const PskPairFilter *filter, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskRanking) ranking = psk_query_rank(query, filter, &error);
    g_assert_no_error(error);
    g_autoptr(GString) ranks = g_string_new(NULL);
    for (guint i = 0; i < psk_ranking_get_length(ranking); i++)
        g_string_append_printf(ranks, "%u", psk_ranking_get_row(ranking, i)->rank);
    g_assert_cmpstr(ranks->str, ==, expected);
}

static void test_filters(Bench *bench, gconstpointer unused)
{
    const struct {
        PskPairFilter filter;
        const char *ranks;
    } cases[] = {
        {{0}, "123456"},
        {{.min_confidence = 0.8}, "123"},
        {{.diverse_only = TRUE}, "12346"},
        {{.search = "acq"}, "12"},
        {{.search = "Bought snapped"}, "3"},
        {{.search = "has bought"}, "12356"},
        {{.search = "{a0} snap up {a1}"}, "3"},
        {{.search = "a0"}, ""},
        {{.search = "  "}, "123456"},
        {{.phrase = "{a0} acquire {a1}"}, "1"},
        {{.phrase = "{a0} sell {a1}"}, ""},
        {{.scope.to = SPIKE_DAY - 1}, "15"},
        {{.scope.from = SPIKE_DAY + 1}, "4"},
        {{.scope.outlet = "the radio kite"}, "125"},
        {{.scope = {SPIKE_DAY, SPIKE_DAY, "Radio Kite"}}, "2"},
        {{.reversed = TRUE}, "654321"},
        {{.sort = PSK_SORT_SCORE, .reversed = TRUE}, "654321"},
        {{.sort = PSK_SORT_TEMPLATE1}, "415236"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_ranks(bench->query, &cases[i].filter, cases[i].ranks);
}

static void assert_focus(PskQuery *query, const char *text, const char *ranks)
{
    g_assert_true(psk_query_focus(query, text, NULL));
    assert_ranks(query, NULL, ranks);
}

static void test_focus(Bench *bench, gconstpointer unused)
{
    assert_focus(bench->query, "has bought", "12356");
    assert_focus(bench->query, "X snapped up Y", "3");
    assert_focus(bench->query, "buy integrates", "6");
    assert_focus(bench->query, "acq", "12");
    assert_focus(bench->query, "ac", "123456");
    assert_focus(bench->query, "unheard", "");
    assert_focus(bench->query, "has", "123456");
    fixture_correct(bench->project, PSK_CORRECTION_REJECT_PAIR, "{a0} snap up {a1}",
                    "{a0} buy {a1}");
    g_assert_true(psk_query_focus(bench->query, "integrated", NULL));
    assert_ranks(bench->query, &(PskPairFilter){.search = "integrate"}, "5");
    assert_focus(bench->query, NULL, "12345");
}

static void test_uncalibrated(Bench *bench, gconstpointer unused)
{
    g_autoptr(PskQuery) query = psk_query_new(bench->project, (PskMethod){"chirps"}, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(psk_query_rank(query, NULL, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
    g_assert_nonnull(strstr(error->message, "--method chirps"));
    fixture_add_result(bench->project, "chirps", 6);
    assert_ranks(query, &(PskPairFilter){.min_confidence = 0.99}, "123456");
}

static void test_typed_phrases(Bench *bench, gconstpointer unused)
{
    const char *const cases[][2] = {
        {"buy", "{a0} buy {a1}"},
        {"Bought", "{a0} buy {a1}"},
        {"is buying", "{a0} buy {a1}"},
        {"X buys Y", "{a0} buy {a1}"},
        {"{a1} buy {a0}", "{a0} buy {a1}"},
        {"snaps  up", "{a0} snap up {a1}"},
        {"has snapped up", "{a0} snap up {a1}"},
        {"acquired", "{a0} acquire {a1}"},
        {"acquired by", "{a0} be acquired by {a1}"},
        {"has been acquired by", "{a0} be acquired by {a1}"},
        {"agreed to buy", "{a0} agree to buy {a1}"},
        {"snap", NULL},
        {"not buy", NULL},
        {"", NULL},
        {"\xff", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) found =
            psk_query_find_phrases(bench->query, cases[i][0], bench->arena, NULL);
        g_assert_cmpuint(found->len, <=, 1);
        g_assert_cmpstr(found->len ? found->pdata[0] : NULL, ==, cases[i][1]);
    }
}

static void test_reversed_slots(Bench *bench, gconstpointer unused)
{
    g_autoptr(PskRanking) ranking = psk_query_rank(bench->query, NULL, NULL);
    const PskPair *pair = psk_ranking_get_row(ranking, 1);
    g_autofree char *of_active = psk_pair_dup_paraphrase(pair, "{a0} buy {a1}");
    g_autofree char *of_passive = psk_pair_dup_paraphrase(pair, "{a0} be acquired by {a1}");
    g_assert_cmpstr(of_active, ==, "{a1} be acquired by {a0}");
    g_assert_cmpstr(of_passive, ==, "{a1} buy {a0}");

    g_autoptr(PskPairEvidence) evidence =
        psk_query_load_evidence(bench->query, pair->id, NULL, 0, NULL);
    g_assert_cmpfloat(evidence->pair.features[PSK_PAIR_EVENTS], ==, 1);
    g_assert_cmpstr(evidence->examples[0].args[0], ==, "Tellwave");
    for (int side = 0; side < 2; side++) {
        const PskMention *mention = &evidence->examples[0].mentions[side];
        g_autofree char *first = psk_span_dup(mention->args[0], mention->text);
        g_assert_cmpstr(first, ==, "Tellwave");
        g_assert_cmpstr(mention->surface, ==, pair->templates[side]);
    }
}

static guint count_members(Bench *bench, double min_confidence)
{
    g_autoptr(GArray) clusters =
        psk_query_list_clusters(bench->query, min_confidence, bench->arena, NULL);
    return clusters->len ? g_array_index(clusters, PskCluster, 0).n_members : 0;
}

static void test_confident_clusters(Bench *bench, gconstpointer unused)
{
    g_assert_cmpuint(count_members(bench, 0.8), ==, 3);
    g_assert_cmpuint(count_members(bench, 0.9), ==, 2);
    g_assert_cmpuint(count_members(bench, 0.99), ==, 0);
}

static gboolean has_changed(Bench *bench)
{
    gboolean answer = FALSE;
    g_assert_true(psk_query_poll(bench->query, &answer, NULL));
    return answer;
}

static void test_rejecting(Bench *bench, gconstpointer unused)
{
    g_autoptr(PskRanking) before = psk_query_rank(bench->query, NULL, NULL);
    g_assert_false(has_changed(bench));
    fixture_correct(bench->project, PSK_CORRECTION_REJECT_PAIR, "{a1} snap up {a0}",
                    "{a1} buy {a0}");
    g_assert_true(has_changed(bench));
    assert_ranks(bench->query, NULL, "12345");
    assert_ranks(bench->query, &(PskPairFilter){.search = "snap"}, "");
    g_assert_cmpuint(count_members(bench, 0), ==, 2);
    g_assert_null(
        psk_query_load_evidence(bench->query, psk_ranking_get_row(before, 2)->id, NULL, 0, NULL));
    g_assert_cmpstr(psk_ranking_get_row(before, 2)->templates[1], ==, "{a0} snap up {a1}");

    PskCorrection same = {PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}", "{a0} snap up {a1}"};
    g_assert_true(psk_project_remove_correction(bench->project, &same, NULL));
    assert_ranks(bench->query, &(PskPairFilter){.search = "snap"}, "3");
}

static void test_hiding(Bench *bench, gconstpointer unused)
{
    PskQuery *query = bench->query;
    fixture_correct(bench->project, PSK_CORRECTION_HIDE_ENTITY, "TELLWAVE", "");
    g_autoptr(PskRanking) ranking = psk_query_rank(query, NULL, NULL);
    g_assert_cmpuint(psk_ranking_get_length(ranking), ==, 3);
    const PskPair *best = psk_ranking_get_row(ranking, 0);
    g_assert_cmpstr(best->args[1], ==, "Oakhaven");
    g_autoptr(PskPairEvidence) evidence = psk_query_load_evidence(query, best->id, NULL, 0, NULL);
    g_assert_cmpuint(evidence->n_examples, ==, 1);

    g_autoptr(GArray) events = psk_query_list_events(query, NULL, NULL, NULL, bench->arena, NULL);
    g_autoptr(GArray) bursts = psk_query_list_bursts(query, NULL, 0, 0, bench->arena, NULL);
    g_autoptr(GArray) names = psk_query_complete_entity(query, "tell", 0, bench->arena, NULL);
    g_assert_cmpuint(events->len, ==, 2);
    g_assert_cmpuint(bursts->len, ==, 1);
    g_assert_cmpuint(names->len, ==, 0);
    g_assert_null(psk_query_load_event(query, NORVIK_EVENT, NULL));

    g_autoptr(GError) error = NULL;
    g_assert_null(psk_query_load_series(query, "Norvik", "Tellwave", NULL, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
    g_assert_null(psk_query_list_subject_articles(query, &(PskSubject){{"Tellwave"}}, NULL, NULL,
                                                  bench->arena, NULL));
    g_autoptr(GArray) series = psk_query_load_series(query, "Norvik", NULL, NULL, NULL);
    g_assert_nonnull(series);
}

static void test_mined_meanwhile(Bench *bench, gconstpointer unused)
{
    g_assert_nonnull(psk_hold_new(bench->query, NULL));
    fixture_add_result(bench->project, "combined", 2);
    assert_ranks(bench->query, NULL, "123456");
    psk_hold_free(bench->query);
    assert_ranks(bench->query, NULL, "12");
    g_assert_true(has_changed(bench));
}

static void test_growth(Bench *bench, gconstpointer unused)
{
    g_autoptr(PskRanking) ranking = psk_query_rank(bench->query, NULL, NULL);
    g_autoptr(GArray) days = psk_query_measure_growth(bench->query, ranking, NULL);
    g_autoptr(GString) counts = g_string_new(NULL);
    for (guint i = 0; i < days->len; i++)
        g_string_append_printf(counts, "%u/%u ",
                               g_array_index(days, PskGrowthDay, i).n_diverse_pairs,
                               g_array_index(days, PskGrowthDay, i).n_pairs);
    g_assert_cmpstr(counts->str, ==, "0/0 0/0 1/2 1/2 1/2 1/2 1/2 4/5 5/6 ");
    g_assert_cmpuint(g_array_index(days, PskGrowthDay, days->len - 1).n_articles, ==, 172);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/query/ranking/filters", test_filters);
    fixture_add_test("/query/ranking/focus", test_focus);
    fixture_add_test("/query/ranking/uncalibrated", test_uncalibrated);
    fixture_add_test("/query/ranking/typed-phrases", test_typed_phrases);
    fixture_add_test("/query/ranking/reversed-slots", test_reversed_slots);
    fixture_add_test("/query/ranking/confident-clusters", test_confident_clusters);
    fixture_add_test("/query/ranking/rejecting", test_rejecting);
    fixture_add_test("/query/ranking/hiding", test_hiding);
    fixture_add_test("/query/ranking/mined-meanwhile", test_mined_meanwhile);
    fixture_add_test("/query/ranking/growth", test_growth);
    return g_test_run();
}

#include "../support/support.h"
#include "model/program.h"
#include "rank/method.h"

#include <math.h>

enum { MOST_ARTICLES = 6 };

typedef struct {
    PskFactors factors;
    PskPhraseSet articles[MOST_ARTICLES];
} Problem;

static PskPhraseSet random_set(GRand *random, guint n_phrases, double chance)
{
    PskPhraseSet set = 0;
    for (guint i = 0; i < n_phrases; i++)
        set |= (PskPhraseSet)(g_rand_double(random) < chance) << i;
    return set;
}

/* Half of the problems have tiny scores, and so are full of ties. A quarter have pins. */
static void make_problem(Problem *problem, GRand *random, guint n_phrases)
{
    PskFactors *factors = &problem->factors;
    *factors = (PskFactors){n_phrases, .articles = problem->articles};
    gint32 range = g_rand_boolean(random) ? 2 : PSK_SCORE_UNIT;
    gint32 lean = g_rand_int_range(random, -range / 2, range / 2 + 1);
    factors->event = g_rand_int_range(random, -2 * range, 2 * range + 1);
    for (guint i = 0; i < n_phrases; i++) {
        factors->unary[i] = g_rand_int_range(random, -range, range + 1) - lean;
        for (guint j = 0; j < i; j++)
            factors->pairwise[i][j] = factors->pairwise[j][i] =
                g_rand_int_range(random, -range, range + 1) + lean;
    }
    factors->n_articles = g_rand_int_range(random, 0, MOST_ARTICLES + 1);
    for (guint i = 0; i < factors->n_articles; i++)
        problem->articles[i] = random_set(random, n_phrases, 2.0 / (n_phrases + 1));
    for (guint i = 1; i < n_phrases; i++) {
        guint other = g_rand_int_range(random, 0, 4 * (int)i);
        if (other < i) {
            factors->conflicts[i] |= 1U << other;
            factors->conflicts[other] |= 1U << i;
        }
    }
    if (g_rand_int_range(random, 0, 4) == 0) {
        factors->z = g_rand_int_range(random, PSK_PIN_NONE, PSK_PIN_TRUE + 1);
        factors->pinned_true = random_set(random, n_phrases, 0.15);
        factors->pinned_false = random_set(random, n_phrases, 0.15);
    }
}

static PskAssignment try_everything(const PskFactors *factors)
{
    PskAssignment best = {FALSE, 0, -INFINITY};
    for (gboolean z = FALSE; z <= TRUE; z++)
        for (PskPhraseSet y = 0; y < 1U << factors->n_phrases; y++) {
            if (!psk_factors_allow(factors, z, y))
                continue;
            double objective = psk_score_to_double(psk_factors_sum(factors, z, y));
            if (objective > best.objective)
                best = (PskAssignment){z, y, objective};
        }
    return best;
}

static void assert_assignment(PskAssignment found, PskAssignment expected)
{
    g_assert_cmpfloat(found.objective, ==, expected.objective);
    g_assert_cmpint(found.z, ==, expected.z);
    g_assert_cmphex(found.y, ==, expected.y);
}

static void test_brute_force(gconstpointer kind)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2013);
    PskSolver solver = {GPOINTER_TO_INT(kind)};
    for (guint i = 0; i < (g_test_thorough() ? 60000 : 4000); i++) {
        Problem problem;
        make_problem(&problem, random, 1 + i % 11);
        assert_assignment(psk_solver_solve(&solver, &problem.factors),
                          try_everything(&problem.factors));
    }
    g_assert_cmpuint(solver.n_given_up, ==, 0);
}

static void test_solvers_agree_on_large_graphs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2017);
    PskSolver solver = {PSK_SOLVER_LP_SOLVE};
    for (guint n_phrases = 12; n_phrases <= PSK_MOST_PHRASES; n_phrases += 3) {
        Problem problem;
        make_problem(&problem, random, n_phrases);
        assert_assignment(psk_solver_solve(&solver, &problem.factors),
                          psk_solver_solve(NULL, &problem.factors));
    }
    g_assert_cmpuint(solver.n_given_up, ==, 0);
}

/* With real-valued scores lp_solve answers -0.051 here. */
static void test_known_trap(void)
{
    PskFactors factors = {2, -6250, {2380, 4010}, {{0, -640}, {-640, 0}}};
    assert_assignment(psk_solver_solve(&(PskSolver){PSK_SOLVER_LP_SOLVE}, &factors),
                      (PskAssignment){FALSE, 0, 0});
}

static void test_lp_format(void)
{
    PskFactors factors = {2, -6250, {2380, 4010}, {{0, 640}, {640, 0}}, (PskPhraseSet[]){3, 1, 3},
                          3};
    g_autofree char *text = psk_program_dup_text(&factors, (const char *[]){"buy", "snap\nup"});
    g_test_message("%s", text);
    g_assert_nonnull(strstr(text, "// y2: snap up\n"));
    g_assert_nonnull(strstr(text, "max: -6250 z +2380 y1 +4010 y2 +640 y1_2;"));
    g_assert_nonnull(strstr(text, "article1: +y1 +y2 <= 1;"));
    g_assert_null(strstr(text, "article3"));
    g_assert_nonnull(strstr(text, "int z,y1,y2;"));
}

/* Four phrases: 0 is like 1, 1 is like 2, and 3 is like none. 0 and 2 share an article. */
static PskGraph make_chain(PskArena *arena)
{
    PskGraph graph = psk_graph_make(arena, 4, 3);
    graph.event[PSK_EVENT_PAIR_SPIKE] = 1;
    graph.event[PSK_EVENT_ARTICLES] = logf(5);
    for (guint i = 0; i < 4; i++)
        for (guint j = 0; j < i; j++)
            psk_graph_get_pairwise(&graph, i, j)[PSK_PAIRWISE_BIAS] = 1;
    psk_graph_get_pairwise(&graph, 0, 1)[PSK_PAIRWISE_SENTENCE_SIMILARITY] = 1;
    psk_graph_get_pairwise(&graph, 1, 2)[PSK_PAIRWISE_SENTENCE_SIMILARITY] = 0.75F;
    memcpy(graph.articles, (PskPhraseSet[]){0x5, 0x2, 0x8}, 3 * sizeof(PskPhraseSet));
    return graph;
}

static void test_methods(void)
{
    static const struct {
        const char *method;
        PskInferenceOptions options;
        PskAssignment expected;
    } cases[] = {
        {"all-phrases", {0}, {TRUE, 0xf, 5}},
        {"newsspike", {0}, {TRUE, 0x3, 3.5}},
        {"newsspike", {.discourse_off = TRUE}, {TRUE, 0x7, 4.5}},
        {"newsspike", {1 << PSK_FAMILY_SPIKE}, {TRUE, 0x3, 3}},
        {"newsspike", {.pinned_true = 0x4}, {TRUE, 0x6, 2.5}},
        {"newsspike", {.pinned_true = 0x5}, {FALSE, 0, -INFINITY}},
        {"newsspike", {.z = PSK_PIN_FALSE}, {FALSE, 0, 0}},
        {"pairwise", {0}, {TRUE, 0x7, 2.5}},
        {"pairwise", {1 << PSK_FAMILY_TEXT}, {FALSE, 0, 0}},
        {"text-only", {0}, {TRUE, 0x3, 0.2}},
    };
    g_autoptr(PskWeights) weights =
        psk_weights_parse("test",
                          "paraspike-weights 1\n"
                          "event pair_spike 0.5\npairwise bias -1\npairwise sentence_similarity 4\n"
                          "[pairwise]\npairwise bias -1\npairwise sentence_similarity 4\n"
                          "[text-only]\npairwise bias -0.8\npairwise sentence_similarity 1\n",
                          NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskGraph graph = make_chain(arena);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_assignment(psk_method_decide((PskMethod){cases[i].method}, NULL, weights, &graph,
                                            &cases[i].options),
                          cases[i].expected);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/inference/brute-force/search", GINT_TO_POINTER(PSK_SOLVER_SEARCH),
                         test_brute_force);
    g_test_add_data_func("/inference/brute-force/lp_solve", GINT_TO_POINTER(PSK_SOLVER_LP_SOLVE),
                         test_brute_force);
    g_test_add_func("/inference/large-graphs", test_solvers_agree_on_large_graphs);
    g_test_add_func("/inference/known-trap", test_known_trap);
    g_test_add_func("/inference/lp-format", test_lp_format);
    g_test_add_func("/inference/methods", test_methods);
    return g_test_run();
}

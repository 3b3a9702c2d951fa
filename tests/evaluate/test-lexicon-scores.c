/* The measures of evaluate/lexicon/scores.h, on cases that are worked out by hand. */
#include "../support/support.h"
#include "evaluate/lexicon/scores.h"

#include <math.h>

static const double CLOSE = 1e-9;

static void test_correlations(void)
{
    const PskScored tied[] = {{1, 1}, {2, 10}, {2, 100}, {3, 1000}};
    g_assert_cmpfloat_with_epsilon(psk_scores_spearman(tied, 4), sqrt(0.9), CLOSE);
    const PskScored items[] = {{1, 1}, {2, 3}, {3, 2}};
    g_assert_cmpfloat_with_epsilon(psk_scores_pearson(items, 3), 0.5, CLOSE);
    g_assert_true(isnan(psk_scores_pearson((PskScored[]){{0, 1}, {0, 2}}, 2)));
}

static void test_ranking(void)
{
    /* The two at 0.5 are called together, at a precision of two thirds. */
    const PskScored items[] = {{0.5, 1}, {0.9, 1}, {0.1, 0}, {0.5, 0}};
    PskRankingScore score = psk_scores_rank(items, 4, 0.75);
    g_assert_cmpfloat_with_epsilon(score.recall_at_precision, 0.5, CLOSE);
    g_assert_cmpfloat_with_epsilon(score.auc, 0.875, CLOSE);
    g_assert_cmpfloat_with_epsilon(score.average_precision, 0.5 + 1.0 / 3, CLOSE);
    g_assert_cmpfloat_with_epsilon(score.best_accuracy, 0.75, CLOSE);
    g_assert_cmpfloat_with_epsilon(psk_scores_rank(items, 4, 0.6).recall_at_precision, 1, CLOSE);
    g_assert_cmpfloat_with_epsilon(psk_scores_calibration_error(items, 4), 0.05, CLOSE);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/scores/correlations", test_correlations);
    g_test_add_func("/scores/ranking", test_ranking);
    return g_test_run();
}

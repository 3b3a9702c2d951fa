#include "model/inference.h"

#include "base/error.h"
#include "model/program.h"
#include "model/search.h"

#include <math.h>

gboolean psk_solver_parse(const char *name, PskSolverKind *kind, GError **error)
{
    if (!name || g_ascii_strcasecmp(name, "search") == 0)
        *kind = PSK_SOLVER_SEARCH;
    else if (g_ascii_strcasecmp(name, "lp_solve") == 0 || g_ascii_strcasecmp(name, "lp-solve") == 0)
        *kind = PSK_SOLVER_LP_SOLVE;
    else
        return psk_fail(error, PSK_ERROR_INPUT,
                        "there is no solver \"%s\": choose search or lp_solve", name);
    return TRUE;
}

PskAssignment psk_solver_solve(PskSolver *solver, const PskFactors *factors)
{
    if (solver && solver->kind == PSK_SOLVER_LP_SOLVE) {
        PskAssignment assignment;
        if (psk_program_solve(factors, solver->cancellable, &assignment))
            return assignment;
        solver->n_given_up++;
    }
    return psk_search_solve(factors);
}

double psk_factors_score_link(const PskFactors *factors, guint first, guint second)
{
    return psk_score_to_double((gint64)factors->event + factors->unary[first] +
                               factors->unary[second] + factors->pairwise[first][second]);
}

/* A phrase that conflicts with a member stays out. */
static PskPhraseSet close_transitively(const PskFactors *factors, const PskPhraseSet *links,
                                       PskPhraseSet cluster)
{
    for (PskPhraseSet before = 0; before != cluster;) {
        before = cluster;
        for (guint i = 0; i < factors->n_phrases; i++)
            cluster |= links[i] & cluster && !(factors->conflicts[i] & cluster) ? 1U << i : 0;
    }
    return cluster;
}

PskAssignment psk_factors_link(const PskFactors *factors, double threshold)
{
    PskPhraseSet links[PSK_MOST_PHRASES] = {0}, best_link = 0;
    double best_score = threshold;
    for (guint i = 0; i < factors->n_phrases; i++)
        for (guint j = 0; j < i; j++) {
            double score = psk_factors_score_link(factors, i, j);
            if (psk_phrase_set_has(factors->conflicts[i], j))
                continue;
            if (score > threshold) {
                links[i] |= 1U << j;
                links[j] |= 1U << i;
            }
            if (score > best_score) {
                best_score = score;
                best_link = 1U << i | 1U << j;
            }
        }
    PskPhraseSet cluster = close_transitively(factors, links, best_link);
    double sum = 0;
    guint n_links = 0;
    for (guint i = 0; i < factors->n_phrases; i++)
        for (guint j = 0; j < i; j++)
            if (psk_phrase_set_has(cluster & links[i], j)) {
                sum += psk_factors_score_link(factors, i, j);
                n_links++;
            }
    return (PskAssignment){cluster != 0, cluster, n_links > 0 ? sum / n_links : 0};
}

PskAssignment psk_decide_jointly(PskSolver *solver, const PskFactors *factors,
                                 const PskGraph *graph)
{
    return psk_solver_solve(solver, factors);
}

/* Decides which of an event's phrases are paraphrases, by any method that works on its graph.
 * model/factors.h has the options and the factors' scores, and model/program.h the LP format. */
#pragma once

#include "model/factors.h"

#include <gio/gio.h>

/* Both give the same assignment. The search is hundreds of times faster. */
typedef enum { PSK_SOLVER_SEARCH, PSK_SOLVER_LP_SOLVE } PskSolverKind;

/* Each thread has its own. Zeros, or a NULL pointer, are the direct search. */
typedef struct {
    PskSolverKind kind;
    GCancellable *cancellable;
    guint n_given_up; /* programs that lp_solve did not finish, which the search then solved */
} PskSolver;

/* "search" or "lp_solve". NULL is the search. */
gboolean psk_solver_parse(const char *name, PskSolverKind *kind, GError **error);

/* The MAP assignment; see psk_search_solve() for ties and for pins that cannot be kept. */
PskAssignment psk_solver_solve(PskSolver *solver, const PskFactors *factors);

/* The same, in the form of a method's `decide` (rank/method.h). With Z pinned true, an event that
 * would be rejected gets an objective below 0. */
PskAssignment psk_decide_jointly(PskSolver *solver, const PskFactors *factors,
                                 const PskGraph *graph);

/* A classifier's log-odds that two phrases are paraphrases, from the factors of its weights. */
double psk_factors_score_link(const PskFactors *factors, guint first, guint second);

/* The cluster that the classifier's links above `threshold` give. */
PskAssignment psk_factors_link(const PskFactors *factors, double threshold);

/* `y`, or no phrase where there are fewer than two. */
static inline PskPhraseSet psk_assignment_get_cluster(PskAssignment assignment)
{
    return psk_phrase_set_count(assignment.y) >= 2 ? assignment.y : 0;
}

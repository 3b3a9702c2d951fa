/* Decides which of an event's phrases are paraphrases, by any method that works on its graph.
 * model/factors.h has the options and the factors' scores, and model/program.h the LP format. */
#pragma once

#include "core/method.h"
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

/* The cluster is `y` where that holds two phrases or more, and `objective` ranks the clusters.
 *
 *   all-phrases           every phrase; the objective is the number of articles
 *   pairwise, text-only   pairs that the classifier accepts are linked, and links are transitive;
 *                         the cluster is the one with the best link, the objective its links' mean
 *   any other             the joint model's MAP assignment, and its objective value
 *
 * With Z pinned true, the joint model grades the events that it would reject by an objective below
 * 0. With two phrases pinned true, it gives the best cluster that holds both. Of the options, the
 * classifiers heed only `families_off`. */
PskAssignment psk_decide(PskSolver *solver, const PskWeights *weights, PskMethodKind method,
                         const PskGraph *graph, const PskInferenceOptions *options);

/* The model whose weights a method uses. */
PskModelKind psk_method_get_model(PskMethodKind method);

/* A classifier's log-odds that two phrases are paraphrases, from the factors of its weights. */
double psk_factors_score_link(const PskFactors *factors, guint first, guint second);

/* The cluster that the classifier's links above `threshold` give. */
PskAssignment psk_factors_link(const PskFactors *factors, double threshold);

/* `y`, or no phrase where there are fewer than two. */
static inline PskPhraseSet psk_assignment_get_cluster(PskAssignment assignment)
{
    return psk_phrase_set_count(assignment.y) >= 2 ? assignment.y : 0;
}

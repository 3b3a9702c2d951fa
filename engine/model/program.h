/* MAP inference as the paper does it: an integer linear program, solved with lp_solve.
 *
 *     max  event z + sum unary_i y_i + sum pairwise_ij y_ij
 *     z >= y_i;  for each article and each conflict, sum y_i <= 1;
 *     y_ij = y_i y_j, by linear bounds
 *
 * Z and the Ys are binary and the products continuous: with binary products, as with real-valued
 * scores, lp_solve now and then calls a wrong answer optimal. */
#pragma once

#include "model/factors.h"

#include <gio/gio.h>

/* Gives what psk_search_solve() gives. FALSE where lp_solve was cancelled or gave up. */
gboolean psk_program_solve(const PskFactors *factors, GCancellable *cancellable,
                           PskAssignment *assignment);

/* The program in LP format. `names`, if given, has a text for each phrase, for the comments. */
char *psk_program_dup_text(const PskFactors *factors, const char *const *names);

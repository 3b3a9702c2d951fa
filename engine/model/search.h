/* MAP inference by an exact branch and bound over the phrases. */
#pragma once

#include "model/factors.h"

/* The best assignment. Of equals, Z false wins, and then the least `y` read as a number. Where the
 * pins break a hard factor there is none: all is false, and the objective is -INFINITY. */
PskAssignment psk_search_solve(const PskFactors *factors);

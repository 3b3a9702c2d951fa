/* An event's factor graph, as in Figure 2 of Zhang and Weld (2013) but on its side, so that each
 * phrase has a row to be read in:
 *
 *   event factor - Z - article factors - a Y for each phrase - unary and pairwise factors
 *
 * The pairwise factors lie on a lattice, each where the diagonals of its two phrases meet, which
 * keeps the 435 factors of 30 phrases apart. Articles with the same phrases share one factor.
 * Nothing moves when only the assignment, the pins or the selection change.
 *
 * The scene takes the size that it needs, from about 640 x 260 to 1000 x 920, and spreads out
 * where the canvas has more room: scale it or scroll it. Every variable and factor is a spot. */
#pragma once

#include "draw/graph-state.h"

PskScene *psk_draw_factor_graph(const PskFactorGraph *graph, const PskCanvas *canvas);

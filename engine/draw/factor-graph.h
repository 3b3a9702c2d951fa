/* An event's factor graph, as in Figure 2 of Zhang and Weld (2013) but on its side, so that each
 * phrase has a row to be read in:
 *
 *   event factor - Z - article factors - a Y for each phrase - unary and pairwise factors
 *
 * The phrases that were mined as true come first, each with its number of articles. The pairwise
 * factors lie on a lattice, each where the diagonals of its two phrases meet. Thirty phrases have
 * 435 of them, so unless all are asked for, a large graph shows only those of the selected phrase,
 * in one column. Nothing moves when only the assignment, the pins or the selection change.
 *
 * The scene takes the size that it needs, from about 640 x 260 to 1000 x 920, and spreads out
 * where the canvas has more room: scale it or scroll it. Each variable and factor in it is a spot.
 */
#pragma once

#include "draw/graph-state.h"

PskScene *psk_draw_factor_graph(const PskFactorGraph *graph, const PskCanvas *canvas);

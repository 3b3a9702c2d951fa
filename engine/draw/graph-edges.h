/* The edges of a factor graph, which lie under its variables and factors. */
#pragma once

#include "draw/graph-layout.h"
#include "draw/graph-state.h"

void psk_scene_add_graph_edges(PskScene *scene, const PskFactorGraph *graph,
                               const PskGraphLayout *layout);

/* The rows of a factor graph's feature values. */
#pragma once

#include "base/arena.h"
#include "core/graph.h"
#include "model/feature.h"

/* A graph of zeros. */
PskGraph psk_graph_make(PskArena *arena, guint n_phrases, guint n_articles);

static inline void psk_graph_add_conflict(PskGraph *graph, guint first, guint second)
{
    graph->conflicts[first] |= 1U << second;
    graph->conflicts[second] |= 1U << first;
}

static inline float *psk_graph_get_unary(const PskGraph *graph, guint phrase)
{
    return graph->unary + (gsize)phrase * PSK_N_UNARY_FEATURES;
}

/* The phrases differ, and may come in either order. */
static inline float *psk_graph_get_pairwise(const PskGraph *graph, guint first, guint second)
{
    gsize high = MAX(first, second);
    return graph->pairwise + (high * (high - 1) / 2 + MIN(first, second)) * PSK_N_PAIRWISE_FEATURES;
}

static inline guint psk_graph_count_pairwise(const PskGraph *graph)
{
    return graph->n_phrases * (graph->n_phrases - 1) / 2;
}

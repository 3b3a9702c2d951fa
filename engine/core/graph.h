/* An event's factor graph as feature values: a variable Z for the event and a Y for each phrase. */
#pragma once

#include "base/arena.h"
#include "core/feature.h"

enum { PSK_MOST_PHRASES = 30 };

/* Bit i stands for phrase i. */
typedef guint32 PskPhraseSet;

typedef struct {
    guint n_phrases;
    float *event;
    float *unary;    /* see psk_graph_get_unary() */
    float *pairwise; /* see psk_graph_get_pairwise() */
    /* For each article, the phrases that it holds, of which at most one may be true. */
    PskPhraseSet *articles;
    guint n_articles;
    /* For each phrase, those that may not be true with it, such as its opposites. */
    PskPhraseSet *conflicts;
} PskGraph;

typedef struct {
    gboolean z;
    PskPhraseSet y;
    double objective;
} PskAssignment;

/* A graph of zeros. */
PskGraph psk_graph_make(PskArena *arena, guint n_phrases, guint n_articles);

static inline gboolean psk_phrase_set_has(PskPhraseSet set, guint phrase)
{
    return (set >> phrase & 1) != 0;
}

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

/* A factor graph as it is to be drawn, and the state of each of its variables and factors. */
#pragma once

#include "draw/scene.h"
#include "event/days.h"
#include "model/factors.h"

typedef struct {
    const PskEvent *event;     /* variables that differ from its assignment are marked as changed */
    const PskFactors *factors; /* with the pins; NULL for a method without a graph */
    PskAssignment assignment;
    PskTarget selected;
    /* Otherwise a large graph shows only the pairwise factors of the selected phrase. */
    gboolean shows_all_pairs;
    guint anchor; /* that phrase, while one of its pairwise factors is selected */
} PskFactorGraph;

static inline PskTarget psk_target_of_phrase(guint phrase)
{
    return (PskTarget){PSK_TARGET_PHRASE, (int)phrase};
}

static inline PskTarget psk_target_of_pair(guint phrase, guint other)
{
    return (PskTarget){PSK_TARGET_PAIRWISE_FACTOR, (int)MIN(phrase, other),
                       (int)MAX(phrase, other)};
}

/* The factor that stands for one of the event's sources. */
PskTarget psk_target_of_article(const PskEvent *event, guint source);

/* Of Z or of a Y: its value, and its marks. Of a factor: whether it counts. */
gboolean psk_graph_is_true(const PskFactorGraph *graph, PskTarget target);
gboolean psk_graph_is_pinned(const PskFactorGraph *graph, PskTarget variable);
gboolean psk_graph_is_changed(const PskFactorGraph *graph, PskTarget variable);

/* Of a factor other than an article's. */
double psk_graph_get_weight(const PskFactorGraph *graph, PskTarget factor);

/* Whether the event's graph has this variable or factor. Mining again may have taken it away. */
gboolean psk_graph_can_select(const PskEvent *event, gboolean has_factors, PskTarget target);

/* The phrase whose pairwise factors the selection asks for, or -1. */
int psk_graph_get_anchor(const PskFactorGraph *graph);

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
} PskFactorGraph;

/* Of Z or of a Y: its value, and its marks. Of a factor: whether it counts. */
gboolean psk_graph_is_true(const PskFactorGraph *graph, PskTarget target);
gboolean psk_graph_is_pinned(const PskFactorGraph *graph, PskTarget variable);
gboolean psk_graph_is_changed(const PskFactorGraph *graph, PskTarget variable);

/* Of a factor other than an article's. */
double psk_graph_get_weight(const PskFactorGraph *graph, PskTarget factor);

/* Whether an article's factor allows just one of its phrases, which discourse off does not. */
gboolean psk_graph_excludes(const PskFactorGraph *graph, PskPhraseSet phrases);

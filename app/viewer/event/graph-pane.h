/* An event's factor graph under a sentence that sums it up, with zoom and a choice of how many
 * pairwise factors show.
 *
 * Signal "picked" (const PskTarget *): as a figure's. */
#pragma once

#include "query/explain.h"
#include "widgets/figure.h"

#define PSK_TYPE_GRAPH_PANE (psk_graph_pane_get_type())
G_DECLARE_FINAL_TYPE(PskGraphPane, psk_graph_pane, PSK, GRAPH_PANE, GtkBox)

/* The explanation must live until the next call. Another event starts at its natural size. */
void psk_graph_pane_show(PskGraphPane *self, const PskExplanation *explanation, PskTarget selected);

PskFigure *psk_graph_pane_get_figure(PskGraphPane *self);

#include "draw/graph-state.h"

static gboolean holds(PskAssignment assignment, PskTarget target)
{
    if (target.kind == PSK_TARGET_EVENT || target.kind == PSK_TARGET_EVENT_FACTOR)
        return assignment.z;
    return psk_phrase_set_has(assignment.y, target.first) &&
           (target.kind != PSK_TARGET_PAIRWISE_FACTOR ||
            psk_phrase_set_has(assignment.y, target.second));
}

gboolean psk_graph_is_true(const PskFactorGraph *graph, PskTarget target)
{
    return holds(graph->assignment, target);
}

gboolean psk_graph_is_changed(const PskFactorGraph *graph, PskTarget variable)
{
    return !holds(graph->assignment, variable) != !holds(graph->event->assignment, variable);
}

gboolean psk_graph_is_pinned(const PskFactorGraph *graph, PskTarget variable)
{
    const PskFactors *factors = graph->factors;
    if (!factors)
        return FALSE;
    return variable.kind == PSK_TARGET_EVENT
               ? factors->z != PSK_PIN_NONE
               : psk_phrase_set_has(factors->pinned_true | factors->pinned_false, variable.first);
}

double psk_graph_get_weight(const PskFactorGraph *graph, PskTarget factor)
{
    const PskFactors *factors = graph->factors;
    return psk_score_to_double(factor.kind == PSK_TARGET_EVENT_FACTOR ? factors->event
                               : factor.kind == PSK_TARGET_UNARY_FACTOR
                                   ? factors->unary[factor.first]
                                   : factors->pairwise[factor.first][factor.second]);
}

int psk_graph_get_anchor(const PskFactorGraph *graph)
{
    PskTarget selected = graph->selected;
    if (selected.kind == PSK_TARGET_PAIRWISE_FACTOR)
        return (int)graph->anchor == selected.second ? selected.second : selected.first;
    return selected.kind == PSK_TARGET_PHRASE || selected.kind == PSK_TARGET_UNARY_FACTOR
               ? selected.first
               : -1;
}

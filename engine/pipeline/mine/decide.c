#include "pipeline/mine/decide.h"

#include "event/chirps.h"
#include "model/sigmoid.h"

PskEvent *psk_decide_event(const PskFeatureSources *sources, PskMethod method,
                           const PskWeights *weights, PskSolver *solver, const GArray *group)
{
    PskEvent *event = psk_group_make_event(group, PSK_MOST_PHRASES);
    psk_event_find_links(event);
    psk_features_make_graph(sources, event);
    event->assignment = psk_method_decide(method, solver, weights, &event->graph, NULL);
    PskFactors factors;
    psk_factors_init(&factors, &event->graph, psk_weights_get_vector(weights, PSK_MODEL_PAIRWISE),
                     NULL);
    guint n_kept = 0;
    for (PskLink *link = event->links; link < event->links + event->n_links; link++) {
        guint first = link->phrases[0], second = link->phrases[1];
        link->probability = (float)psk_sigmoid(psk_factors_score_link(&factors, first, second));
        if (!psk_phrase_set_has(event->graph.conflicts[first], second))
            event->links[n_kept++] = *link;
    }
    event->n_links = n_kept;
    return event;
}

PskEvent *psk_make_aligned_event(const PskFeatureSources *sources, PskMethod method,
                                 const GArray *group)
{
    PskEvent *event = psk_group_make_event(group, PSK_MOST_ALIGNED_PHRASES);
    psk_event_find_links(event);
    psk_event_keep_independent_links(event);
    /* Another method only counts these links, and keeps no such event. */
    if (psk_method_get_class(method)->events != PSK_EVENTS_FROM_ALIGNMENT)
        return event;
    if (sources->settings->rules_out_conflicts)
        psk_event_drop_contradictions(event, sources->opposites);
    if (event->n_links > 0)
        psk_features_measure_event(sources, event, NULL);
    return event;
}

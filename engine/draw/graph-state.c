#include "draw/graph-state.h"

#include "draw/graph-articles.h"

PskTarget psk_target_of_article(const PskEvent *event, guint source)
{
    guint n_sources;
    g_autofree PskPhraseSet *sources = psk_event_dup_sources(event, &n_sources);
    return (PskTarget){PSK_TARGET_ARTICLE_FACTOR, (int)sources[source]};
}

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

static gboolean has_article(const PskEvent *event, PskPhraseSet phrases)
{
    g_autoptr(GArray) factors = psk_event_list_article_factors(event);
    for (guint i = 0; i < factors->len; i++)
        if (g_array_index(factors, PskArticleFactor, i).phrases == phrases)
            return TRUE;
    return FALSE;
}

gboolean psk_graph_can_select(const PskEvent *event, gboolean has_factors, PskTarget target)
{
    switch (target.kind) {
    case PSK_TARGET_EVENT:
        return TRUE;
    case PSK_TARGET_PHRASE:
        return (guint)target.first < event->n_phrases;
    case PSK_TARGET_ARTICLE_FACTOR:
        return has_article(event, target.first);
    case PSK_TARGET_EVENT_FACTOR:
    case PSK_TARGET_UNARY_FACTOR:
    case PSK_TARGET_PAIRWISE_FACTOR:
        return has_factors && (guint)MAX(target.first, target.second) < event->n_phrases;
    default:
        return FALSE;
    }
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

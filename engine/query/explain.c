#include "query/explain.h"

#include "model/program.h"
#include "query/events.h"
#include "query/state.h"

PskInferenceOptions psk_what_if_without(guint heuristics)
{
    return (PskInferenceOptions){
        .families_off = (heuristics >> PSK_HEURISTIC_SPIKE & 1) << PSK_FAMILY_SPIKE |
                        (heuristics >> PSK_HEURISTIC_TENSE & 1) << PSK_FAMILY_TENSE,
        .discourse_off = (heuristics >> PSK_HEURISTIC_DISCOURSE & 1) != 0,
    };
}

guint psk_what_if_get_heuristics_off(const PskInferenceOptions *what_if)
{
    return (what_if->families_off >> PSK_FAMILY_SPIKE & 1) << PSK_HEURISTIC_SPIKE |
           (what_if->families_off >> PSK_FAMILY_TENSE & 1) << PSK_HEURISTIC_TENSE |
           (what_if->discourse_off ? 1U << PSK_HEURISTIC_DISCOURSE : 0);
}

static gboolean needs_joint_inference(const PskInferenceOptions *what_if)
{
    return what_if->discourse_off || what_if->z != PSK_PIN_NONE || what_if->pinned_true ||
           what_if->pinned_false;
}

gboolean psk_what_if_changes_anything(const PskInferenceOptions *what_if)
{
    return what_if->families_off || needs_joint_inference(what_if);
}

static gboolean check_method(PskMethod method, const PskInferenceOptions *what_if, GError **error)
{
    return !needs_joint_inference(what_if) || psk_method_get_class(method)->is_joint ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "the method %s has no joint inference, so no pins and no discourse factors",
                    psk_method_get_name(method));
}

PskWeights *psk_query_load_weights(PskQuery *query, const PskInferenceOptions *what_if,
                                   GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return NULL;
    const char *weights = query->result->provenance.weights;
    if (!psk_method_uses_graphs(query->method) || !*weights) {
        psk_fail(error, PSK_ERROR_INPUT,
                 "the method %s has no factor graphs, so there is nothing to switch off",
                 psk_method_get_name(query->method));
        return NULL;
    }
    return check_method(query->method, what_if, error)
               ? psk_weights_parse(psk_store_get_path(query->store), weights, error)
               : NULL;
}

PskExplanation *psk_query_explain(PskQuery *query, guint64 event, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(PskExplanation) explanation = g_new0(PskExplanation, 1);
    explanation->event = hold ? psk_query_load_event(query, event, error) : NULL;
    if (!explanation->event)
        return NULL;
    explanation->method = query->method;
    explanation->assignment = explanation->event->assignment;
    const char *weights = query->result->provenance.weights;
    if (explanation->event->graph.n_phrases == 0 || !*weights)
        return g_steal_pointer(&explanation);

    explanation->weights = psk_weights_parse(psk_store_get_path(query->store), weights, error);
    if (!explanation->weights)
        return NULL;
    explanation->vector =
        psk_weights_get_vector(explanation->weights, psk_method_get_class(query->method)->model);
    psk_factors_init(&explanation->factors, &explanation->event->graph, explanation->vector, NULL);
    return g_steal_pointer(&explanation);
}

void psk_explanation_free(PskExplanation *explanation)
{
    g_clear_pointer(&explanation->event, psk_event_free);
    g_clear_pointer(&explanation->weights, psk_weights_free);
    g_free(explanation);
}

gboolean psk_explanation_is_joint(const PskExplanation *explanation)
{
    return explanation->weights && psk_method_get_class(explanation->method)->is_joint;
}

static gboolean check_pins(const PskExplanation *explanation, const PskFactors *factors,
                           const PskInferenceOptions *options, GError **error)
{
    PskPhraseSet pinned = options->pinned_true | options->pinned_false;
    if (!check_method(explanation->method, options, error))
        return FALSE;
    if (pinned & ~psk_phrase_set_first(factors->n_phrases))
        return psk_fail(error, PSK_ERROR_INPUT, "the event has only %u phrases",
                        factors->n_phrases);
    /* The hard factors only forbid true values, so if the fewest will not do, nothing will. */
    if (!psk_factors_allow(factors, options->z != PSK_PIN_FALSE, options->pinned_true))
        return psk_fail(
            error, PSK_ERROR_INPUT,
            "no assignment keeps these pins: a true phrase needs Z to be true, an "
            "article allows only one of its phrases, and so does a pair that conflicts");
    return TRUE;
}

gboolean psk_explanation_solve(PskExplanation *explanation, const PskInferenceOptions *options,
                               GError **error)
{
    if (!explanation->weights)
        return psk_fail(
            error, PSK_ERROR_INPUT,
            "the method %s gave this event no factor graph, so there is nothing to solve",
            psk_method_get_name(explanation->method));
    PskInferenceOptions wanted = options ? *options : (PskInferenceOptions){0};
    const PskGraph *graph = &explanation->event->graph;
    PskFactors factors;
    psk_factors_init(&factors, graph, explanation->vector, &wanted);
    if (!check_pins(explanation, &factors, &wanted, error))
        return FALSE;
    explanation->options = wanted;
    explanation->factors = factors;
    explanation->assignment =
        psk_method_decide(explanation->method, NULL, explanation->weights, graph, &wanted);
    return TRUE;
}

PskPhraseSet psk_explanation_get_changes(const PskExplanation *explanation)
{
    return explanation->assignment.y ^ explanation->event->assignment.y;
}

char *psk_explanation_dup_program(const PskExplanation *explanation)
{
    const char *names[PSK_MOST_PHRASES];
    for (guint i = 0; i < explanation->factors.n_phrases; i++)
        names[i] = explanation->event->phrases[i].template;
    return psk_program_dup_text(&explanation->factors, names);
}

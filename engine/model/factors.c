#include "model/factors.h"

#include <math.h>

/* Whatever a user's weights are, a score fits in 32 bits with room for the trainer's costs. */
static const double LARGEST_SCORE = 1e8;

static gint32 score(const double *weights, const float *values, guint n)
{
    double sum = 0;
    for (guint i = 0; i < n; i++)
        sum += weights[i] * values[i];
    sum *= PSK_SCORE_UNIT;
    return isnan(sum) ? 0 : (gint32)lround(CLAMP(sum, -LARGEST_SCORE, LARGEST_SCORE));
}

double psk_factors_get_weight(const PskVector *weights, const PskInferenceOptions *options,
                              PskFeatureScope scope, guint feature)
{
    if (options && options->families_off >> psk_feature_get(scope, feature)->family & 1)
        return 0;
    return weights->values[psk_vector_get_start(scope) + feature];
}

static void score_graph(PskFactors *factors, const PskGraph *graph, const double *weights)
{
    factors->event = score(weights + PSK_VECTOR_EVENT, graph->event, PSK_N_EVENT_FEATURES);
    for (guint i = 0; i < graph->n_phrases; i++) {
        factors->unary[i] =
            score(weights + PSK_VECTOR_UNARY, psk_graph_get_unary(graph, i), PSK_N_UNARY_FEATURES);
        factors->pairwise[i][i] = 0;
        for (guint j = 0; j < i; j++)
            factors->pairwise[i][j] = factors->pairwise[j][i] =
                score(weights + PSK_VECTOR_PAIRWISE, psk_graph_get_pairwise(graph, i, j),
                      PSK_N_PAIRWISE_FEATURES);
    }
}

void psk_factors_init(PskFactors *factors, const PskGraph *graph, const PskVector *weights,
                      const PskInferenceOptions *options)
{
    PskInferenceOptions chosen = options ? *options : (PskInferenceOptions){0};
    PskVector masked;
    if (chosen.families_off) {
        for (PskFeatureScope scope = PSK_SCOPE_EVENT; scope <= PSK_SCOPE_PAIRWISE; scope++)
            for (guint i = 0; i < psk_feature_count(scope); i++)
                masked.values[psk_vector_get_start(scope) + i] =
                    psk_factors_get_weight(weights, options, scope, i);
        weights = &masked;
    }
    score_graph(factors, graph, weights->values);
    factors->n_phrases = graph->n_phrases;
    factors->articles = graph->articles;
    factors->n_articles = chosen.discourse_off ? 0 : graph->n_articles;
    memcpy(factors->conflicts, graph->conflicts, graph->n_phrases * sizeof(PskPhraseSet));
    factors->z = chosen.z;
    factors->pinned_true = chosen.pinned_true & psk_phrase_set_first(graph->n_phrases);
    factors->pinned_false = chosen.pinned_false & psk_phrase_set_first(graph->n_phrases);
}

gint64 psk_factors_sum(const PskFactors *factors, gboolean z, PskPhraseSet y)
{
    gint64 sum = z ? factors->event : 0;
    for (guint i = 0; i < factors->n_phrases; i++) {
        if (!psk_phrase_set_has(y, i))
            continue;
        sum += factors->unary[i];
        for (guint j = 0; j < i; j++)
            sum += psk_phrase_set_has(y, j) ? factors->pairwise[i][j] : 0;
    }
    return sum;
}

gboolean psk_factors_allow(const PskFactors *factors, gboolean z, PskPhraseSet y)
{
    if (factors->z == (z ? PSK_PIN_FALSE : PSK_PIN_TRUE) || (y && !z) ||
        (factors->pinned_true & ~y) || (factors->pinned_false & y))
        return FALSE;
    for (guint i = 0; i < factors->n_articles; i++)
        if (psk_phrase_set_count(factors->articles[i] & y) > 1)
            return FALSE;
    for (guint i = 0; i < factors->n_phrases; i++)
        if (psk_phrase_set_has(y, i) && factors->conflicts[i] & y)
            return FALSE;
    return TRUE;
}

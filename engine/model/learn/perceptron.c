#include "model/learn/perceptron.h"

#include "model/inference.h"
#include "model/label/label.h"
#include "model/search.h"
#include "model/shuffle.h"

#include <math.h>

enum { SEED = 2002, EPOCHS = 20, COST_OF_MISTAKE = PSK_SCORE_UNIT };
static const double LONGEST_STEP = 0.02;
/* Precision counts for more than recall, so the boundary should fit where few phrases are chosen.
 */
static const double WEIGHT_OF_WRONG_CLUSTER = 3;
/* How much of each weight an epoch forgets: a ridge penalty. */
static const double DECAY_PER_EPOCH = 0.4;
static const double LEAST_DEVIATION = 1e-6;

/* A feature is learned as (value - mean) * scale. Its scope's bias, always 1, takes up the mean. */
typedef struct {
    PskVector means;
    PskVector scales; /* 0 for a feature that is constant or switched off */
} Scaling;

static guint get_bias_place(guint place)
{
    static const guint biases[] = {PSK_EVENT_BIAS, PSK_UNARY_BIAS, PSK_PAIRWISE_BIAS};
    PskFeatureScope scope = psk_vector_get_scope(place);
    return psk_vector_get_start(scope) + biases[scope];
}

/* Each event counts once, whatever its number of phrases. */
static void add_moments(PskVector moments[2], guint start, const float *rows, guint n_rows,
                        guint width, double share)
{
    for (gsize row = 0; row < n_rows; row++)
        for (guint i = 0; i < width; i++) {
            double value = rows[row * width + i];
            moments[0].values[start + i] += share / n_rows * value;
            moments[1].values[start + i] += share / n_rows * value * value;
        }
}

static Scaling measure_scaling(const GPtrArray *labels, guint families_off)
{
    PskVector moments[2] = {0};
    for (guint i = 0; i < labels->len; i++) {
        const PskGraph *graph = &((const PskLabel *)labels->pdata[i])->graph;
        double share = 1.0 / labels->len;
        add_moments(moments, PSK_VECTOR_EVENT, graph->event, 1, PSK_N_EVENT_FEATURES, share);
        add_moments(moments, PSK_VECTOR_UNARY, graph->unary, graph->n_phrases, PSK_N_UNARY_FEATURES,
                    share);
        add_moments(moments, PSK_VECTOR_PAIRWISE, graph->pairwise, psk_graph_count_pairwise(graph),
                    PSK_N_PAIRWISE_FEATURES, share);
    }
    Scaling scaling = {0};
    for (guint place = 0; place < PSK_VECTOR_LENGTH; place++) {
        double mean = moments[0].values[place];
        double deviation = sqrt(fmax(moments[1].values[place] - mean * mean, 0));
        if (place == get_bias_place(place)) {
            scaling.scales.values[place] = 1;
        } else if (deviation > LEAST_DEVIATION * fmax(1, fabs(mean)) &&
                   !(families_off >> psk_vector_get_feature(place)->family & 1)) {
            scaling.means.values[place] = mean;
            scaling.scales.values[place] = 1 / deviation;
        }
    }
    return scaling;
}

static PskVector standardize_features(const Scaling *scaling, const PskVector *sums)
{
    PskVector standard;
    for (guint i = 0; i < PSK_VECTOR_LENGTH; i++)
        standard.values[i] =
            (sums->values[i] - scaling->means.values[i] * sums->values[get_bias_place(i)]) *
            scaling->scales.values[i];
    return standard;
}

static PskVector unscale_weights(const Scaling *scaling, const PskVector *standard, double times)
{
    PskVector weights = {0};
    for (guint i = 0; i < PSK_VECTOR_LENGTH; i++) {
        double weight = times * standard->values[i] * scaling->scales.values[i];
        weights.values[i] += weight;
        weights.values[get_bias_place(i)] -= weight * scaling->means.values[i];
    }
    return weights;
}

/* One article may hold two gold phrases, which the model can never choose together. It then aims at
 * the best of the largest parts of the gold that it can choose. */
static PskAssignment find_target(const PskFactors *factors, PskPhraseSet gold)
{
    enum { REWARD = 1000 * PSK_SCORE_UNIT };
    if (psk_factors_allow(factors, gold != 0, gold))
        return (PskAssignment){gold != 0, gold};
    PskFactors within = *factors;
    within.z = PSK_PIN_TRUE;
    within.pinned_false = psk_phrase_set_first(factors->n_phrases) & ~gold;
    for (guint i = 0; i < factors->n_phrases; i++)
        within.unary[i] += REWARD;
    PskPhraseSet part = psk_assignment_get_cluster(psk_search_solve(&within));
    return (PskAssignment){part != 0, part};
}

/* Returns how far the rival, with its costs, is ahead of the target. */
static double find_rival(PskFactors *factors, PskPhraseSet gold, PskAssignment target,
                         PskAssignment *rival)
{
    for (guint i = 0; i < factors->n_phrases; i++)
        factors->unary[i] += psk_phrase_set_has(gold, i) ? -COST_OF_MISTAKE : COST_OF_MISTAKE;
    *rival = psk_search_solve(factors);
    return rival->objective - psk_score_to_double(psk_factors_sum(factors, target.z, target.y));
}

/* w += step * (features(target) - features(rival)), where
 * step = min(LONGEST_STEP / (phrases - 1), rival's lead / |features(target) - features(rival)|^2),
 * and several times that where the rival has a cluster with a wrong phrase. A weight stops at 0
 * rather than take the wrong sign. */
static void learn_from(const PskLabel *label, const Scaling *scaling, gboolean discourse_off,
                       PskVector *standard)
{
    PskVector weights = unscale_weights(scaling, standard, 1);
    PskFactors factors;
    psk_factors_init(&factors, &label->graph, &weights,
                     &(PskInferenceOptions){.discourse_off = discourse_off});
    PskPhraseSet gold = psk_label_get_cluster(label);
    PskAssignment target = find_target(&factors, gold), rival;
    double lead = find_rival(&factors, gold, target, &rival);
    if (lead <= 0)
        return;
    PskVector sums = {0};
    psk_vector_add(&sums, &label->graph, target, 1);
    psk_vector_add(&sums, &label->graph, rival, -1);
    PskVector difference = standardize_features(scaling, &sums);
    double squares = 0;
    for (guint i = 0; i < PSK_VECTOR_LENGTH; i++)
        squares += difference.values[i] * difference.values[i];
    double longest = LONGEST_STEP / (label->graph.n_phrases - 1);
    double step = lead < longest * squares ? lead / squares : longest;
    if (psk_assignment_get_cluster(rival) & ~gold)
        step *= WEIGHT_OF_WRONG_CLUSTER;
    for (guint i = 0; i < PSK_VECTOR_LENGTH; i++) {
        standard->values[i] += step * difference.values[i];
        if (standard->values[i] * psk_vector_get_sign(i) < 0)
            standard->values[i] = 0;
    }
}

PskVector psk_perceptron_train(const GPtrArray *labels, const PskInferenceOptions *options,
                               PskEpochFunc after_epoch, gpointer user_data)
{
    Scaling scaling = measure_scaling(labels, options ? options->families_off : 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    PskVector standard = {0}, total = {0}, average = {0};
    for (guint epoch = 1; epoch <= EPOCHS && labels->len > 0; epoch++) {
        g_autofree guint *order = psk_shuffle(random, labels->len);
        for (guint i = 0; i < labels->len; i++) {
            learn_from(labels->pdata[order[i]], &scaling, options && options->discourse_off,
                       &standard);
            for (guint place = 0; place < PSK_VECTOR_LENGTH; place++) {
                total.values[place] += standard.values[place];
                if (place != get_bias_place(place))
                    standard.values[place] *= 1 - DECAY_PER_EPOCH / labels->len;
            }
        }
        average = unscale_weights(&scaling, &total, 1.0 / epoch / labels->len);
        if (after_epoch)
            after_epoch(epoch, &average, user_data);
    }
    return average;
}

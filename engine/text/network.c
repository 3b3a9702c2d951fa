#include "text/network.h"

enum { LANES = 8 };

static inline float sigmoid(float value)
{
    return 0.5F + 0.5F * psk_squash(0.5F * value);
}

/* Clamps to 0 and 2. Positive floats sort as their bits do, and GCC makes one instruction of an
 * integer minimum or maximum, where it would make five of the two for floats. */
static inline float rectify(float value)
{
    union {
        float value;
        gint32 bits;
    } number = {value}, two = {2};
    number.bits = MAX(number.bits, 0);
    number.bits = MIN(number.bits, two.bits);
    return number.value;
}

PSK_VECTORIZED void psk_network_step(float *restrict gates, const float *restrict recurrent,
                                     float *restrict cell, float *restrict output)
{
    enum { VALUE = PSK_STATE_SIZE, OUTPUT = 2 * PSK_STATE_SIZE };
    for (int i = 0; i < PSK_STATE_SIZE; i++) {
        gates[i] = sigmoid(gates[i] + recurrent[i]);
        gates[VALUE + i] = psk_squash(gates[VALUE + i] + recurrent[VALUE + i]);
        gates[OUTPUT + i] = sigmoid(gates[OUTPUT + i] + recurrent[OUTPUT + i]);
        cell[i] += gates[i] * (gates[VALUE + i] - cell[i]);
        output[i] = gates[OUTPUT + i] * cell[i];
    }
}

PSK_VECTORIZED void psk_network_get_arc(const PskNetworkWeights *weights, const float *const *roles,
                                        int dependent, int head, float *restrict arc)
{
    const float *below = roles[dependent] + PSK_ROLE_DEPENDENT;
    const float *above = roles[head] + PSK_ROLE_HEAD;
    const float *distance = weights->distances[psk_distance_index(dependent, head)];
    for (int i = 0; i < PSK_ARC_SIZE; i++)
        arc[i] = rectify(below[i] + above[i] + distance[i]);
}

PSK_VECTORIZED void psk_network_score_heads(const PskNetworkWeights *weights,
                                            const float *const *roles, int n, int dependent,
                                            float *restrict scores)
{
    const float *below = roles[dependent];
    for (int head = 0; head < n; head++) {
        const float *above = roles[head];
        const float *distance = weights->distances[psk_distance_index(dependent, head)];
        float terms[PSK_KEY_SIZE + PSK_ARC_SIZE];
#pragma GCC unroll 2
        for (int i = 0; i < PSK_KEY_SIZE; i++)
            terms[i] = below[PSK_ROLE_QUERY + i] * above[PSK_ROLE_KEY + i];
#pragma GCC unroll 8
        for (int i = 0; i < PSK_ARC_SIZE; i++)
            terms[PSK_KEY_SIZE + i] =
                weights->arc[i] *
                rectify(below[PSK_ROLE_DEPENDENT + i] + above[PSK_ROLE_HEAD + i] + distance[i]);
        /* A sum for each lane fixes the order of the additions, whatever the vector width. */
        float sums[LANES] = {0};
#pragma GCC unroll 20
        for (gsize i = 0; i < G_N_ELEMENTS(terms); i += LANES)
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] += terms[i + lane];
        scores[head] = ((sums[0] + sums[1]) + (sums[2] + sums[3])) +
                       ((sums[4] + sums[5]) + (sums[6] + sums[7]));
    }
}

int psk_find_best(const float *scores, int n)
{
    int best = 0;
    float highest = scores[0];
    for (int i = 1; i < n; i++) {
        best = scores[i] > highest ? i : best;
        highest = scores[i] > highest ? scores[i] : highest;
    }
    return best;
}

void psk_softmax(float *scores, int n)
{
    float highest = scores[psk_find_best(scores, n)];
    float sum = 0;
    for (int i = 0; i < n; i++) {
        scores[i] = scores[i] - highest > PSK_NEGLIGIBLE_SCORE ? expf(scores[i] - highest) : 0;
        sum += scores[i];
    }
    for (int i = 0; i < n; i++)
        scores[i] /= sum;
}

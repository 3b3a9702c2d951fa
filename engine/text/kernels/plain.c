/* The kernel in plain C, which defines the results of all. */
#include "text/kernels/kernel.h"

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN };

static void apply_to_panel(const PskQuantized *layer, const guint8 *inputs, guint panel,
                           float *outputs)
{
    const gint8 *weights = layer->weights + (gsize)panel * layer->n_inputs;
    gint32 sums[PANEL] = {0};
    for (guint input = 0; input < layer->n_inputs; input += RUN)
        for (guint i = 0; i < PANEL; i++, weights += RUN)
            sums[i] += inputs[input] * weights[0] + inputs[input + 1] * weights[1] +
                       inputs[input + 2] * weights[2] + inputs[input + 3] * weights[3];
    for (guint i = 0; i < PANEL; i++)
        outputs[panel + i] = (float)sums[i] * layer->scales[panel + i] + layer->offsets[panel + i];
}

static void apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs)
{
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL)
        for (gsize row = 0; row < n_rows; row++)
            apply_to_panel(layer, inputs + row * layer->n_inputs, panel,
                           outputs + row * layer->n_outputs);
}

PSK_VECTORIZED void psk_quantize(const float *restrict values, guint n, float low,
                                 guint8 *restrict levels)
{
    enum { BLOCK = 32 };
    for (gsize block = 0; block < n; block += BLOCK)
        for (gsize i = 0; i < BLOCK; i++) {
            int level = (int)((values[block + i] - low) * PSK_LEVELS_PER_UNIT + 0.5F);
            levels[block + i] = CLAMP(level, 0, 2 * PSK_LEVELS_PER_UNIT);
        }
}

static void step(const float *gates, const float *recurrent, float *cell, guint8 *state,
                 const float *next_gates)
{
    float values[PSK_GATES_SIZE];
    float output[PSK_STATE_SIZE];
    psk_network_step(memcpy(values, gates, sizeof values), recurrent, cell, output);
    psk_quantize(output, PSK_STATE_SIZE, -1, state);
}

static void score_heads(const PskNetworkWeights *weights, const float *const *roles, int n,
                        float *scores)
{
    for (int word = 0; word < n; word++, scores += n)
        psk_network_score_heads(weights, roles, n, word, scores);
}

static void get_arc(const PskNetworkWeights *weights, const float *const *roles, int dependent,
                    int head, guint8 *arc)
{
    float values[PSK_ARC_SIZE];
    psk_network_get_arc(weights, roles, dependent, head, values);
    psk_quantize(values, PSK_ARC_SIZE, 0, arc);
}

static float find_probability(const float *scores, int n, int chosen)
{
    float highest = scores[psk_find_best(scores, n)];
    float sum = 0;
    for (int i = 0; i < n; i++)
        sum += psk_weigh_score(scores[i], highest);
    return psk_weigh_score(scores[chosen], highest) / sum;
}

const PskFloatKernel psk_plain_floats = {step, score_heads, get_arc, psk_find_best,
                                         find_probability};
const PskKernel psk_plain_kernel = {"plain", NULL, apply, &psk_plain_floats};

#include "text/quantized.h"

#include <math.h>

enum { ALIGNMENT = 64 };

/* Rounding may add a half to each of a sum's eight weights. */
enum { LARGEST_WEIGHT_SUM = G_MAXINT16 / (2 * PSK_LEVELS_PER_UNIT) - 4 };

static gsize locate_weight(const PskQuantized *layer, guint input, guint output)
{
    return (gsize)(output / PSK_KERNEL_PANEL) * PSK_KERNEL_PANEL * layer->n_inputs +
           (input / PSK_KERNEL_RUN) * PSK_KERNEL_RUN * PSK_KERNEL_PANEL +
           (output % PSK_KERNEL_PANEL) * PSK_KERNEL_RUN + input % PSK_KERNEL_RUN;
}

/* What one step of an output's weights is worth. */
static float find_step(const PskQuantized *layer, const float *column)
{
    float largest = 0;
    float largest_sum = 0;
    for (guint group = 0; group < layer->n_inputs; group += PSK_KERNEL_GROUP) {
        float sums[2][2] = {{0}};
        for (guint input = group; input < group + PSK_KERNEL_GROUP; input++) {
            float weight = column[(gsize)input * layer->n_outputs];
            float *sum = &sums[input % PSK_KERNEL_RUN / 2][weight < 0];
            *sum += fabsf(weight);
            largest = MAX(largest, fabsf(weight));
            largest_sum = MAX(largest_sum, *sum);
        }
    }
    return fmaxf(1e-9F, fmaxf(largest / G_MAXINT8, largest_sum / LARGEST_WEIGHT_SUM));
}

PskQuantized *psk_quantized_new(const float *weights, const float *bias, guint n_inputs,
                                guint n_outputs, float low)
{
    PskQuantized *layer = g_new0(PskQuantized, 1);
    *layer = (PskQuantized){n_inputs, n_outputs, g_aligned_alloc(n_inputs, n_outputs, ALIGNMENT),
                            g_new(float, n_outputs), g_new(float, n_outputs)};
    for (guint output = 0; output < n_outputs; output++) {
        float step = find_step(layer, weights + output);
        long sum = 0;
        for (guint input = 0; input < n_inputs; input++) {
            long steps = lrintf(weights[(gsize)input * n_outputs + output] / step);
            layer->weights[locate_weight(layer, input, output)] = (gint8)steps;
            sum += steps;
        }
        layer->scales[output] = step / PSK_LEVELS_PER_UNIT;
        layer->offsets[output] = (bias ? bias[output] : 0) + low * step * (float)sum;
    }
    return layer;
}

void psk_quantized_free(PskQuantized *layer)
{
    g_aligned_free(layer->weights);
    g_free(layer->scales);
    g_free(layer->offsets);
    g_free(layer);
}

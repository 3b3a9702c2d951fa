#include "text/quantized.h"

#include "text/network.h"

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
    float step = 1e-9F;
    for (guint group = 0; group < layer->n_inputs; group += PSK_KERNEL_GROUP) {
        float sums[2][2] = {{0}};
        for (guint input = group; input < group + PSK_KERNEL_GROUP; input++) {
            float weight = column[(gsize)input * layer->n_outputs];
            float *sum = &sums[input % PSK_KERNEL_RUN / 2][weight < 0];
            *sum += fabsf(weight);
            step = fmaxf(step, fmaxf(fabsf(weight) / G_MAXINT8, *sum / LARGEST_WEIGHT_SUM));
        }
    }
    return step;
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
    for (PskKernel kernel = 0; kernel < PSK_N_KERNELS; kernel++)
        if (psk_kernel_is_usable(kernel))
            layer->kernel = kernel;
    return layer;
}

void psk_quantized_free(PskQuantized *layer)
{
    g_aligned_free(layer->weights);
    g_free(layer->scales);
    g_free(layer->offsets);
    g_free(layer);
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

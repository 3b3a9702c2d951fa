#include "text/quantized.h"

#include "text/network.h"

#include <math.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Weights lie in panels of 16 outputs, and in a panel by runs of 4 inputs. A group is the 16
 * inputs whose products are added in 16 bits: the first two of each run in one sum, the last two
 * in another. */
enum { PANEL = 16, RUN = 4, GROUP = 16, TILE_ROWS = 4, ALIGNMENT = 64 };

/* Rounding may add a half to each of a sum's eight weights. */
enum { LARGEST_WEIGHT_SUM = G_MAXINT16 / (2 * PSK_LEVELS_PER_UNIT) - 4 };

static gsize locate_weight(const PskQuantized *layer, guint input, guint output)
{
    return (gsize)(output / PANEL) * PANEL * layer->n_inputs + (input / RUN) * RUN * PANEL +
           (output % PANEL) * RUN + input % RUN;
}

/* What one step of an output's weights is worth. */
static float find_step(const PskQuantized *layer, const float *column)
{
    float step = 1e-9F;
    for (guint group = 0; group < layer->n_inputs; group += GROUP) {
        float sums[2][2] = {{0}};
        for (guint input = group; input < group + GROUP; input++) {
            float weight = column[(gsize)input * layer->n_outputs];
            float *sum = &sums[input % RUN / 2][weight < 0];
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
#ifdef __x86_64__
    layer->use_avx2 = __builtin_cpu_supports("avx2") != 0;
#endif
    return layer;
}

void psk_quantized_free(PskQuantized *layer)
{
    g_aligned_free(layer->weights);
    g_free(layer->scales);
    g_free(layer->offsets);
    g_free(layer);
}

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

#ifdef __x86_64__
/* Inlined with a constant `n_rows`, so that the sums stay in registers. */
__attribute__((target("avx2"), always_inline)) static inline void
apply_to_tile(const PskQuantized *layer, const guint8 *inputs, int n_rows, guint panel,
              float *outputs)
{
    const gsize n_inputs = layer->n_inputs;
    const __m256i *weights = (const __m256i *)(layer->weights + panel * n_inputs);
    __m256i sums[TILE_ROWS][2];
#pragma GCC unroll 4
    for (int row = 0; row < n_rows; row++)
        sums[row][0] = sums[row][1] = _mm256_setzero_si256();
    for (const guint8 *group = inputs; group < inputs + n_inputs; group += GROUP) {
        __m256i short_sums[TILE_ROWS][2] = {0};
#pragma GCC unroll 4
        for (int run = 0; run < GROUP; run += RUN, weights += 2) {
            __m256i left = weights[0];
            __m256i right = weights[1];
#pragma GCC unroll 4
            for (int row = 0; row < n_rows; row++) {
                __m256i levels =
                    _mm256_broadcastd_epi32(_mm_loadu_si32(group + row * n_inputs + run));
                __m256i *pair = short_sums[row];
                pair[0] = _mm256_add_epi16(pair[0], _mm256_maddubs_epi16(levels, left));
                pair[1] = _mm256_add_epi16(pair[1], _mm256_maddubs_epi16(levels, right));
                /* Stops GCC from regrouping the sums, after which it loads each weight again. */
                __asm__ volatile("" : "+x"(pair[0]), "+x"(pair[1]), "+x"(left), "+x"(right));
            }
        }
#pragma GCC unroll 4
        for (int row = 0; row < n_rows; row++)
#pragma GCC unroll 4
            for (int half = 0; half < 2; half++)
                sums[row][half] =
                    _mm256_add_epi32(sums[row][half], _mm256_madd_epi16(short_sums[row][half],
                                                                        _mm256_set1_epi16(1)));
    }
#pragma GCC unroll 4
    for (int half = 0; half < 2; half++) {
        guint output = panel + half * PANEL / 2;
        __m256 scales = _mm256_loadu_ps(layer->scales + output);
        __m256 offsets = _mm256_loadu_ps(layer->offsets + output);
#pragma GCC unroll 4
        for (int row = 0; row < n_rows; row++) {
            __m256 scaled = _mm256_mul_ps(_mm256_cvtepi32_ps(sums[row][half]), scales);
            _mm256_storeu_ps(outputs + (gsize)row * layer->n_outputs + output,
                             _mm256_add_ps(scaled, offsets));
        }
    }
}

__attribute__((target("avx2"))) static void
apply_with_avx2(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs)
{
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL) {
        gsize row = 0;
        for (; row + TILE_ROWS <= n_rows; row += TILE_ROWS)
            apply_to_tile(layer, inputs + row * layer->n_inputs, TILE_ROWS, panel,
                          outputs + row * layer->n_outputs);
        const guint8 *last_inputs = inputs + row * layer->n_inputs;
        float *last_outputs = outputs + row * layer->n_outputs;
        if (n_rows - row == 3)
            apply_to_tile(layer, last_inputs, 3, panel, last_outputs);
        else if (n_rows - row == 2)
            apply_to_tile(layer, last_inputs, 2, panel, last_outputs);
        else if (n_rows - row == 1)
            apply_to_tile(layer, last_inputs, 1, panel, last_outputs);
    }
}
#endif

void psk_quantized_apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                         float *outputs)
{
#ifdef __x86_64__
    if (layer->use_avx2) {
        apply_with_avx2(layer, inputs, n_rows, outputs);
        return;
    }
#endif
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

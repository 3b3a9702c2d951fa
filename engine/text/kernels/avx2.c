#include "text/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN, GROUP = PSK_KERNEL_GROUP };

/* A tile's sums fill most of the registers. */
enum { TILE_ROWS = 4 };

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

__attribute__((target("avx2"))) static void apply(const PskQuantized *layer, const guint8 *inputs,
                                                  guint n_rows, float *outputs)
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

static gboolean is_usable(void)
{
    return __builtin_cpu_supports("avx2") != 0;
}

const PskKernel psk_avx2_kernel = {"avx2", is_usable, apply, &psk_avx2_floats};
#endif

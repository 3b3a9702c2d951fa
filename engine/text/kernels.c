#include "text/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN, GROUP = PSK_KERNEL_GROUP };

/* A tile's sums fill most of the registers. */
enum { TILE_ROWS = 4, WIDE_TILE_PANELS = 6 };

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
apply_to_avx2_tile(const PskQuantized *layer, const guint8 *inputs, int n_rows, guint panel,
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
            apply_to_avx2_tile(layer, inputs + row * layer->n_inputs, TILE_ROWS, panel,
                               outputs + row * layer->n_outputs);
        const guint8 *last_inputs = inputs + row * layer->n_inputs;
        float *last_outputs = outputs + row * layer->n_outputs;
        if (n_rows - row == 3)
            apply_to_avx2_tile(layer, last_inputs, 3, panel, last_outputs);
        else if (n_rows - row == 2)
            apply_to_avx2_tile(layer, last_inputs, 2, panel, last_outputs);
        else if (n_rows - row == 1)
            apply_to_avx2_tile(layer, last_inputs, 1, panel, last_outputs);
    }
}

#define WIDE __attribute__((target("avx512f,avx512bw")))
#define WIDE_INLINE WIDE __attribute__((always_inline)) static inline

/* A register holds a run of a whole panel. Every field but `layer` is a constant once inlined. */
typedef struct {
    const PskQuantized *layer;
    gboolean has_vnni;
    int n_panels;
    int n_rows;
} WideTile;

WIDE_INLINE __m512i spread_run(const guint8 *run)
{
    return _mm512_broadcastd_epi32(_mm_loadu_si32(run));
}

/* One instruction adds a run's products in 32 bits. */
WIDE_INLINE void add_runs(WideTile tile, const guint8 *inputs, const gint8 *weights,
                          __m512i sums[][TILE_ROWS])
{
    const gsize n_inputs = tile.layer->n_inputs;
    for (gsize run = 0; run < n_inputs; run += RUN) {
        __m512i levels[TILE_ROWS];
#pragma GCC unroll 4
        for (int row = 0; row < tile.n_rows; row++)
            levels[row] = spread_run(inputs + row * n_inputs + run);
#pragma GCC unroll 6
        for (int panel = 0; panel < tile.n_panels; panel++) {
            __m512i some = _mm512_load_si512(weights + (panel * n_inputs + run) * PANEL);
#pragma GCC unroll 4
            for (int row = 0; row < tile.n_rows; row++)
                /* With the intrinsic, GCC 12 copies every sum from register to register. */
                __asm__("vpdpbusd %2, %1, %0"
                        : "+v"(sums[panel][row])
                        : "v"(levels[row]), "v"(some));
        }
    }
}

WIDE_INLINE __m512i add_up_group(const __m512i *levels, const __m512i *weights)
{
    __m512i sum = _mm512_maddubs_epi16(levels[0], weights[0]);
#pragma GCC unroll 4
    for (int run = 1; run < GROUP / RUN; run++)
        sum = _mm512_add_epi16(sum, _mm512_maddubs_epi16(levels[run], weights[run]));
    return _mm512_madd_epi16(sum, _mm512_set1_epi16(1));
}

WIDE_INLINE void add_groups(WideTile tile, const guint8 *inputs, const gint8 *weights,
                            __m512i sums[][TILE_ROWS])
{
    const gsize n_inputs = tile.layer->n_inputs;
    for (gsize group = 0; group < n_inputs; group += GROUP) {
#pragma GCC unroll 4
        for (int row = 0; row < tile.n_rows; row++) {
            __m512i levels[GROUP / RUN];
#pragma GCC unroll 4
            for (gsize run = 0; run < GROUP / RUN; run++)
                levels[run] = spread_run(inputs + row * n_inputs + group + run * RUN);
#pragma GCC unroll 6
            for (int panel = 0; panel < tile.n_panels; panel++) {
                const gint8 *some = weights + (panel * n_inputs + group) * PANEL;
                /* Keeps each sum in its register, as in add_runs(). */
                __asm__ volatile("vpaddd %1, %0, %0"
                                 : "+v"(sums[panel][row])
                                 : "v"(add_up_group(levels, (const __m512i *)some)));
            }
        }
    }
}

WIDE_INLINE void apply_to_wide_tile(WideTile tile, int n_rows, const guint8 *inputs,
                                    guint first_panel, float *outputs)
{
    const PskQuantized *layer = tile.layer;
    const gint8 *weights = layer->weights + (gsize)first_panel * layer->n_inputs;
    const int n_panels = tile.n_panels;
    tile.n_rows = n_rows;
    __m512i sums[WIDE_TILE_PANELS][TILE_ROWS];
#pragma GCC unroll 6
    for (int panel = 0; panel < n_panels; panel++)
#pragma GCC unroll 4
        for (int row = 0; row < n_rows; row++)
            sums[panel][row] = _mm512_setzero_si512();
    if (tile.has_vnni)
        add_runs(tile, inputs, weights, sums);
    else
        add_groups(tile, inputs, weights, sums);
#pragma GCC unroll 6
    for (int panel = 0; panel < n_panels; panel++) {
        guint output = first_panel + panel * PANEL;
        __m512 scales = _mm512_loadu_ps(layer->scales + output);
        __m512 offsets = _mm512_loadu_ps(layer->offsets + output);
#pragma GCC unroll 4
        for (int row = 0; row < n_rows; row++) {
            __m512 scaled = _mm512_mul_ps(_mm512_cvtepi32_ps(sums[panel][row]), scales);
            _mm512_storeu_ps(outputs + (gsize)row * layer->n_outputs + output,
                             _mm512_add_ps(scaled, offsets));
        }
    }
}

WIDE_INLINE void apply_to_wide_panels(WideTile tile, const guint8 *inputs, guint n_rows,
                                      guint first_panel, float *outputs)
{
    for (; n_rows >= TILE_ROWS; n_rows -= TILE_ROWS) {
        apply_to_wide_tile(tile, TILE_ROWS, inputs, first_panel, outputs);
        inputs += (gsize)TILE_ROWS * tile.layer->n_inputs;
        outputs += (gsize)TILE_ROWS * tile.layer->n_outputs;
    }
    if (n_rows == 3)
        apply_to_wide_tile(tile, 3, inputs, first_panel, outputs);
    else if (n_rows == 2)
        apply_to_wide_tile(tile, 2, inputs, first_panel, outputs);
    else if (n_rows == 1)
        apply_to_wide_tile(tile, 1, inputs, first_panel, outputs);
}

WIDE_INLINE void apply_wide(WideTile tile, const guint8 *inputs, guint n_rows, float *outputs)
{
    const guint width = tile.n_panels * PANEL;
    guint panel = 0;
    for (; panel + width <= tile.layer->n_outputs; panel += width)
        apply_to_wide_panels(tile, inputs, n_rows, panel, outputs);
    tile.n_panels = 1;
    for (; panel < tile.layer->n_outputs; panel += PANEL)
        apply_to_wide_panels(tile, inputs, n_rows, panel, outputs);
}

WIDE static void apply_with_avx512(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                                   float *outputs)
{
    apply_wide((WideTile){layer, FALSE, WIDE_TILE_PANELS / 2}, inputs, n_rows, outputs);
}

WIDE static void apply_with_vnni(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                                 float *outputs)
{
    apply_wide((WideTile){layer, TRUE, WIDE_TILE_PANELS}, inputs, n_rows, outputs);
}
#endif

gboolean psk_kernel_is_usable(PskKernel kernel)
{
#ifdef __x86_64__
    if (kernel == PSK_KERNEL_VNNI)
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
    if (kernel == PSK_KERNEL_AVX512)
        return __builtin_cpu_supports("avx512bw") != 0;
    if (kernel == PSK_KERNEL_AVX2)
        return __builtin_cpu_supports("avx2") != 0;
#endif
    return kernel == PSK_KERNEL_PLAIN;
}

void psk_quantized_apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                         float *outputs)
{
#ifdef __x86_64__
    static void (*const kernels[PSK_N_KERNELS])(const PskQuantized *, const guint8 *, guint,
                                                float *) = {
        [PSK_KERNEL_AVX2] = apply_with_avx2,
        [PSK_KERNEL_AVX512] = apply_with_avx512,
        [PSK_KERNEL_VNNI] = apply_with_vnni,
    };
    if (kernels[layer->kernel]) {
        kernels[layer->kernel](layer, inputs, n_rows, outputs);
        return;
    }
#endif
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL)
        for (gsize row = 0; row < n_rows; row++)
            apply_to_panel(layer, inputs + row * layer->n_inputs, panel,
                           outputs + row * layer->n_outputs);
}

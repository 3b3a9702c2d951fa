/* Two kernels: for AVX-512 with its VNNI instructions, and without. */
#include "text/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN, GROUP = PSK_KERNEL_GROUP };

/* A tile's sums fill most of the registers. */
enum { TILE_ROWS = 4, WIDE_TILE_PANELS = 6 };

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

static gboolean has_avx512(void)
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
}

static gboolean has_vnni(void)
{
    return has_avx512() && __builtin_cpu_supports("avx512vnni");
}

const PskKernel psk_avx512_kernel = {"avx512", has_avx512, apply_with_avx512, &psk_avx512_floats};
const PskKernel psk_vnni_kernel = {"vnni", has_vnni, apply_with_vnni, &psk_avx512_floats};
#endif

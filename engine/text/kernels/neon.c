/* Two kernels for 64-bit ARM: with the NEON that all have, and with the dot products of ARMv8.2.
 * A level is below 128, so it may be taken as signed. The work between the layers is the plain
 * kernel's, whose loops the compiler turns into NEON. */
#include "text/kernels/kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>
#include <sys/auxv.h>

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN, GROUP = PSK_KERNEL_GROUP };

/* A register holds a run's weights for a quarter of a panel. */
enum { QUARTERS = 4, QUARTER = PANEL / QUARTERS, REGISTER_BYTES = QUARTER * RUN };

static inline void store_outputs(const PskQuantized *layer, guint output, int32x4_t sums,
                                 float *outputs)
{
    float32x4_t scaled = vmulq_f32(vcvtq_f32_s32(sums), vld1q_f32(layer->scales + output));
    vst1q_f32(outputs + output, vaddq_f32(scaled, vld1q_f32(layer->offsets + output)));
}

/* A 16-bit lane adds up one input of each run in a group, which is half of what it may. */
static void apply_to_panel(const PskQuantized *layer, const guint8 *inputs, guint panel,
                           float *outputs)
{
    const gint8 *weights = layer->weights + (gsize)panel * layer->n_inputs;
    int32x4_t sums[QUARTERS][2] = {0};
    for (const guint8 *group = inputs; group < inputs + layer->n_inputs; group += GROUP) {
        int16x8_t short_sums[QUARTERS][2] = {0};
#pragma GCC unroll 4
        for (int run = 0; run < GROUP; run += RUN) {
            gint32 bytes;
            memcpy(&bytes, group + run, sizeof bytes);
            int8x16_t levels = vreinterpretq_s8_s32(vdupq_n_s32(bytes));
#pragma GCC unroll 4
            for (int quarter = 0; quarter < QUARTERS; quarter++, weights += REGISTER_BYTES) {
                int8x16_t some = vld1q_s8(weights);
                int16x8_t *pair = short_sums[quarter];
                pair[0] = vmlal_s8(pair[0], vget_low_s8(some), vget_low_s8(levels));
                pair[1] = vmlal_high_s8(pair[1], some, levels);
            }
        }
#pragma GCC unroll 4
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            sums[quarter][0] = vpadalq_s16(sums[quarter][0], short_sums[quarter][0]);
            sums[quarter][1] = vpadalq_s16(sums[quarter][1], short_sums[quarter][1]);
        }
    }
#pragma GCC unroll 4
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        store_outputs(layer, panel + quarter * QUARTER,
                      vpaddq_s32(sums[quarter][0], sums[quarter][1]), outputs);
}

static void apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs)
{
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL)
        for (gsize row = 0; row < n_rows; row++)
            apply_to_panel(layer, inputs + row * layer->n_inputs, panel,
                           outputs + row * layer->n_outputs);
}

const PskKernel psk_neon_kernel = {"neon", NULL, apply, &psk_plain_floats};

/* Clang 14 has these intrinsics only if the whole build is for such a processor. */
#ifndef __clang__
#define DOTPROD __attribute__((target("arch=armv8.2-a+dotprod")))

enum { TILE_ROWS = 4 };

/* Inlined with a constant `n_rows`, so that the sums stay in registers. */
DOTPROD __attribute__((always_inline)) static inline void apply_to_tile(const PskQuantized *layer,
                                                                        const guint8 *inputs,
                                                                        int n_rows, guint panel,
                                                                        float *outputs)
{
    const gsize n_inputs = layer->n_inputs;
    const gint8 *weights = layer->weights + panel * n_inputs;
    int32x4_t sums[TILE_ROWS][QUARTERS] = {0};
    for (gsize group = 0; group < n_inputs; group += GROUP, weights += (gsize)GROUP * PANEL) {
#pragma GCC unroll 4
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            const gint8 *some = weights + quarter * REGISTER_BYTES;
#pragma GCC unroll 4
            for (int row = 0; row < n_rows; row++) {
                int8x16_t levels = vreinterpretq_s8_u8(vld1q_u8(inputs + row * n_inputs + group));
                int32x4_t sum = vdotq_laneq_s32(sums[row][quarter], vld1q_s8(some), levels, 0);
                sum = vdotq_laneq_s32(sum, vld1q_s8(some + RUN * PANEL), levels, 1);
                sum = vdotq_laneq_s32(sum, vld1q_s8(some + 2 * RUN * PANEL), levels, 2);
                sums[row][quarter] =
                    vdotq_laneq_s32(sum, vld1q_s8(some + 3 * RUN * PANEL), levels, 3);
            }
        }
    }
#pragma GCC unroll 4
    for (int row = 0; row < n_rows; row++)
#pragma GCC unroll 4
        for (int quarter = 0; quarter < QUARTERS; quarter++)
            store_outputs(layer, panel + quarter * QUARTER, sums[row][quarter],
                          outputs + (gsize)row * layer->n_outputs);
}

DOTPROD static void apply_with_dotprod(const PskQuantized *layer, const guint8 *inputs,
                                       guint n_rows, float *outputs)
{
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL) {
        gsize row = 0;
        for (; row + TILE_ROWS <= n_rows; row += TILE_ROWS)
            apply_to_tile(layer, inputs + row * layer->n_inputs, TILE_ROWS, panel,
                          outputs + row * layer->n_outputs);
        for (; row < n_rows; row++)
            apply_to_tile(layer, inputs + row * layer->n_inputs, 1, panel,
                          outputs + row * layer->n_outputs);
    }
}

static gboolean has_dotprod(void)
{
    return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
}

const PskKernel psk_dotprod_kernel = {"dotprod", has_dotprod, apply_with_dotprod,
                                      &psk_plain_floats};
#endif
#endif

/* A linear layer in 8-bit arithmetic. Its sums are exact, so every kernel gives the same bits.
 *
 * An input is a level from 0 to 126 that stands for a value from `low` to `low` + 2. Each output's
 * weights are scaled as far up as lets AVX2 add eight products in 16 bits without overflow. */
#pragma once

#include <glib.h>

enum { PSK_LEVELS_PER_UNIT = 63 };

/* Slowest first. VNNI is that of AVX-512. */
typedef enum {
    PSK_KERNEL_PLAIN,
    PSK_KERNEL_AVX2,
    PSK_KERNEL_AVX512,
    PSK_KERNEL_VNNI,
    PSK_N_KERNELS
} PskKernel;

typedef struct {
    guint n_inputs;
    guint n_outputs;
    gint8 *weights;
    float *scales;
    float *offsets;
    PskKernel kernel; /* the fastest that the processor has */
} PskQuantized;

/* Both sizes are multiples of 16. `weights` has a row for each input; `bias` may be NULL. */
PskQuantized *psk_quantized_new(const float *weights, const float *bias, guint n_inputs,
                                guint n_outputs, float low);
void psk_quantized_free(PskQuantized *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskQuantized, psk_quantized_free)

void psk_quantized_apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                         float *outputs);

/* `n` is a multiple of 32. */
void psk_quantize(const float *restrict values, guint n, float low, guint8 *restrict levels);

/* A linear layer in 8-bit arithmetic. Its sums are exact, so every kernel gives the same bits.
 *
 * An input is a level from 0 to 126 that stands for a value from `low` to `low` + 2. Each output's
 * weights are scaled as far up as lets AVX2 add eight products in 16 bits without overflow. */
#pragma once

#include "text/kernels/kernel.h"

/* Both sizes are multiples of 16. `weights` has a row for each input; `bias` may be NULL. */
PskQuantized *psk_quantized_new(const float *weights, const float *bias, guint n_inputs,
                                guint n_outputs, float low);
void psk_quantized_free(PskQuantized *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskQuantized, psk_quantized_free)

/* Finds the best projective tree with one root, by Eisner's algorithm. */
#pragma once

#include "text/kernels/kernel.h"

typedef struct PskDecoder PskDecoder;

/* Scratch space for sentences of up to `most_words`. */
PskDecoder *psk_decoder_new(const PskKernel *kernel, int most_words);
void psk_decoder_free(PskDecoder *decoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDecoder, psk_decoder_free)

/* `scores[i * n + j]` is for word j as the head of word i. The root is its own head. */
void psk_decoder_find_heads(PskDecoder *decoder, const float *scores, int n, int *heads);

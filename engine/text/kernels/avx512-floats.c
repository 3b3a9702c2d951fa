#include "text/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq")))

enum { LANES = 16 };
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Ints __attribute__((vector_size(sizeof(Floats))));

TARGET static inline Floats max_floats(Floats first, Floats second)
{
    return _mm512_max_ps(first, second);
}

TARGET static inline Ints max_ints(Ints first, Ints second)
{
    return (Ints)_mm512_max_epi32((__m512i)first, (__m512i)second);
}

TARGET static inline Ints min_ints(Ints first, Ints second)
{
    return (Ints)_mm512_min_epi32((__m512i)first, (__m512i)second);
}

TARGET static inline Floats spread_highest(Floats values)
{
    values = max_floats(values, _mm512_shuffle_f32x4(values, values, _MM_SHUFFLE(1, 0, 3, 2)));
    values = max_floats(values, _mm512_shuffle_f32x4(values, values, _MM_SHUFFLE(2, 3, 0, 1)));
    values = max_floats(values, _mm512_permute_ps(values, _MM_SHUFFLE(1, 0, 3, 2)));
    return max_floats(values, _mm512_permute_ps(values, _MM_SHUFFLE(2, 3, 0, 1)));
}

TARGET static inline Floats load_some(const float *values, int n)
{
    return _mm512_mask_loadu_ps(_mm512_set1_ps(-INFINITY), (1U << MIN(n, LANES)) - 1, values);
}

TARGET static inline guint64 find_above(Floats first, Floats second)
{
    return _mm512_cmp_ps_mask(first, second, _CMP_GT_OQ);
}

TARGET static inline guint64 find_equal(Floats first, Floats second)
{
    return _mm512_cmp_ps_mask(first, second, _CMP_EQ_OQ);
}

TARGET static inline void store_levels(guint8 *levels, Ints first, Ints second)
{
    _mm_storeu_si128((__m128i *)levels, _mm512_cvtepi32_epi8((__m512i)first));
    _mm_storeu_si128((__m128i *)(levels + LANES), _mm512_cvtepi32_epi8((__m512i)second));
}

#include "text/kernels/vector-math.h"

/* A register holds the eight sums of two heads. */
INLINE Floats add_terms(Floats sums, Floats first, Floats second)
{
    sums += _mm512_shuffle_f32x4(first, second, _MM_SHUFFLE(1, 0, 1, 0));
    return sums + _mm512_shuffle_f32x4(first, second, _MM_SHUFFLE(3, 2, 3, 2));
}

TARGET static void score_heads(const PskNetworkWeights *weights, const float *const *roles, int n,
                               float *scores)
{
    for (int word = 0; word < n; word++, scores += n) {
        for (int first = 0; first < n; first += HEADS) {
            Arcs arcs = find_arcs(weights, roles, n, word, first);
            Floats left = {0}, right = {0};
#pragma GCC unroll 10
            for (gsize i = 0; i < PSK_KEY_SIZE + PSK_ARC_SIZE; i += LANES) {
                left = add_terms(left, load_terms(weights, &arcs, 0, i),
                                 load_terms(weights, &arcs, 1, i));
                right = add_terms(right, load_terms(weights, &arcs, 2, i),
                                  load_terms(weights, &arcs, 3, i));
                /* Stops GCC from making all the terms first, which would not fit in registers. */
                __asm__ volatile("" : "+v"(left), "+v"(right));
            }
            store_scores(scores + first, _mm512_castps512_ps256(left),
                         _mm512_extractf32x8_ps(left, 1), _mm512_castps512_ps256(right),
                         _mm512_extractf32x8_ps(right, 1));
        }
    }
}

const PskFloatKernel psk_avx512_floats = {step, score_heads, get_arc, find_best, find_probability};
#endif

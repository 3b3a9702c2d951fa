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

TARGET static inline Floats min_floats(Floats first, Floats second)
{
    return _mm512_min_ps(first, second);
}

TARGET static inline __m256 add_halves(const Floats *sums)
{
    return _mm512_castps512_ps256(*sums) + _mm512_extractf32x8_ps(*sums, 1);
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

const PskFloatKernel psk_avx512_floats = {step, score_heads, get_arc, find_best, find_probability};
#endif

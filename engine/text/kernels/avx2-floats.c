#include "text/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))

enum { LANES = 8 };
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Ints __attribute__((vector_size(sizeof(Floats))));

TARGET static inline Floats max_floats(Floats first, Floats second)
{
    return _mm256_max_ps(first, second);
}

TARGET static inline Floats min_floats(Floats first, Floats second)
{
    return _mm256_min_ps(first, second);
}

TARGET static inline __m256 add_halves(const Floats *sums)
{
    return sums[0] + sums[1];
}

TARGET static inline Floats spread_highest(Floats values)
{
    values = max_floats(values, _mm256_permute2f128_ps(values, values, 1));
    values = max_floats(values, _mm256_permute_ps(values, _MM_SHUFFLE(1, 0, 3, 2)));
    return max_floats(values, _mm256_permute_ps(values, _MM_SHUFFLE(2, 3, 0, 1)));
}

TARGET static inline Floats load_some(const float *values, int n)
{
    if (n >= LANES)
        return _mm256_loadu_ps(values);
    Ints wanted = (Ints){0, 1, 2, 3, 4, 5, 6, 7} < n;
    return _mm256_blendv_ps(_mm256_set1_ps(-INFINITY), _mm256_maskload_ps(values, (__m256i)wanted),
                            (Floats)wanted);
}

TARGET static inline guint64 find_equal(Floats first, Floats second)
{
    return (guint)_mm256_movemask_ps((Floats)(first == second));
}

TARGET static inline void store_levels(guint8 *levels, Ints first, Ints second)
{
    /* Packing works within each half of a register. */
    __m256i words = _mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)first, (__m256i)second),
                                             _MM_SHUFFLE(3, 1, 2, 0));
    _mm_storeu_si128((__m128i *)levels, _mm_packus_epi16(_mm256_castsi256_si128(words),
                                                         _mm256_extracti128_si256(words, 1)));
}

#include "text/kernels/vector-math.h"

const PskFloatKernel psk_avx2_floats = {step, score_heads, get_arc, find_best, find_probability};
#endif

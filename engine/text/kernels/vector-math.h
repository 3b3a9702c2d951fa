/* A PskFloatKernel at any vector width. Its includer defines TARGET,
 * LANES, the vector types Floats and Ints, and:
 *
 *     max_floats() and min_floats(), lane by lane
 *     spread_highest(), which puts the highest lane in every lane
 *     load_some(), which fills the lanes from `n` on with minus infinity
 *     find_equal(), which compares and gives a bit for each lane
 *     add_halves(), which adds the second eight of PSK_KERNEL_LANES sums to the first
 *     store_levels(), which stores two vectors as a byte for each lane */
#pragma once

#include "text/kernels/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline

G_STATIC_ASSERT(PSK_STATE_SIZE % (2 * LANES) == 0 && PSK_ARC_SIZE % (2 * LANES) == 0 &&
                PSK_KEY_SIZE % PSK_KERNEL_LANES == 0);

/* How many vectors hold the lanes of a sum. */
enum { PARTS = PSK_KERNEL_LANES / LANES };

typedef guint32 Bits __attribute__((vector_size(sizeof(Floats))));

INLINE Floats load(const float *values)
{
    Floats vector;
    memcpy(&vector, values, sizeof vector);
    return vector;
}

INLINE void store(float *values, Floats vector)
{
    memcpy(values, &vector, sizeof vector);
}

INLINE Floats absolute(Floats values)
{
    return (Floats)((Ints)values & G_MAXINT32);
}

INLINE Floats rectify(Floats values)
{
    return min_floats(max_floats(values, (Floats){0}), (Floats){0} + 2);
}

INLINE Ints to_levels(Floats values)
{
    return __builtin_convertvector(values * (float)PSK_LEVELS_PER_UNIT + 0.5F, Ints);
}

/* 2 * `scale` * psk_squash(`values` / `scale`). A power of two changes no rounding, so the factors
 * of 1 and 2 move into the constants. */
INLINE Floats squash(Floats values, float scale)
{
    const float constant = 27 * 4 * scale * scale;
    Floats x = absolute(values + 3 * scale) - absolute(values - 3 * scale);
    return x * (constant + x * x) / (constant + 9 * x * x);
}

INLINE Ints step_units(const float *gates, const float *recurrent, float *cell)
{
    enum { VALUE = PSK_STATE_SIZE, OUTPUT = 2 * PSK_STATE_SIZE };
    Floats in = 0.5F + 0.125F * squash(load(gates) + load(recurrent), 2);
    Floats value = 0.5F * squash(load(gates + VALUE) + load(recurrent + VALUE), 1);
    Floats out = 0.5F + 0.125F * squash(load(gates + OUTPUT) + load(recurrent + OUTPUT), 2);
    Floats kept = load(cell) + in * (value - load(cell));
    store(cell, kept);
    return to_levels(out * kept + 1);
}

TARGET static void step(const float *gates, const float *recurrent, float *cell, guint8 *state,
                        const float *next_gates)
{
    enum { CACHE_LINE = 16, STRIDE = 2 * LANES, GATES = PSK_GATES_SIZE / PSK_STATE_SIZE };
    for (gsize i = 0; i < PSK_STATE_SIZE; i += STRIDE) {
#pragma GCC unroll 6
        for (gsize line = 0; line < (gsize)GATES * STRIDE; line += CACHE_LINE)
            __builtin_prefetch(next_gates + GATES * i + line, 0, 2);
        Ints first = step_units(gates + i, recurrent + i, cell + i);
        store_levels(state + i, first,
                     step_units(gates + i + LANES, recurrent + i + LANES, cell + i + LANES));
    }
}

/* An arc's vector from element `i` on. `below` and `above` are rows of roles. */
INLINE Floats load_arc(const float *below, const float *above, const float *distance, gsize i)
{
    return rectify(load(below + PSK_ROLE_DEPENDENT + i) + load(above + PSK_ROLE_HEAD + i) +
                   load(distance + i));
}

TARGET static void get_arc(const PskNetworkWeights *weights, const float *const *roles,
                           int dependent, int head, guint8 *arc)
{
    const float *below = roles[dependent], *above = roles[head];
    const float *distance = weights->distances[psk_distance_index(dependent, head)];
    for (gsize i = 0; i < PSK_ARC_SIZE; i += (gsize)2 * LANES)
        store_levels(arc + i, to_levels(load_arc(below, above, distance, i)),
                     to_levels(load_arc(below, above, distance, i + LANES)));
}

/* Adds up the lanes of four sums, in the plain kernel's order. */
INLINE __m128 add_lanes(__m256 first, __m256 second, __m256 third, __m256 fourth)
{
    __m256 halves = _mm256_hadd_ps(_mm256_hadd_ps(first, second), _mm256_hadd_ps(third, fourth));
    return _mm256_castps256_ps128(halves) + _mm256_extractf128_ps(halves, 1);
}

/* The lanes of this many heads are added up together. */
enum { HEADS = PSK_KERNEL_SCORES_PADDING + 1 };

typedef struct {
    int word;
    const float *query;
    Floats lows[PSK_ARC_SIZE / LANES];
    Floats highs[PSK_ARC_SIZE / LANES];
} Dependent;

INLINE __m256 score_head(const PskArcScorer *scorer, const Dependent *dependent,
                         const float *const *roles, int head)
{
    const float *distance = scorer->distances[psk_distance_index(dependent->word, head)];
    const float *key = roles[head] + PSK_ROLE_KEY, *above = scorer->heads[head];
    Floats sums[PARTS] = {{0}};
#pragma GCC unroll 4
    for (gsize i = 0; i < PSK_KEY_SIZE / LANES; i++)
        sums[i % PARTS] += load(dependent->query + i * LANES) * load(key + i * LANES);
#pragma GCC unroll 16
    for (gsize i = 0; i < PSK_ARC_SIZE / LANES; i++) {
        Floats term = load(above + i * LANES) + load(distance + i * LANES);
        sums[i % PARTS] += min_floats(max_floats(term, dependent->lows[i]), dependent->highs[i]);
    }
    return add_halves(sums);
}

TARGET static void score_heads(PskArcScorer *scorer, const float *const *roles, int n,
                               float *scores)
{
    for (int word = 0; word < n; word++)
        for (gsize i = 0; i < PSK_ARC_SIZE; i += LANES)
            store(scorer->heads[word] + i,
                  load(scorer->weights + i) * load(roles[word] + PSK_ROLE_HEAD + i));
    Dependent dependent;
    for (int word = 0; word < n; word++, scores += n) {
        dependent.word = word;
        dependent.query = roles[word] + PSK_ROLE_QUERY;
#pragma GCC unroll 16
        for (gsize i = 0; i < PSK_ARC_SIZE; i += LANES) {
            Floats own = load(scorer->weights + i) * load(roles[word] + PSK_ROLE_DEPENDENT + i);
            dependent.lows[i / LANES] = load(scorer->lows + i) - own;
            dependent.highs[i / LANES] = load(scorer->highs + i) - own;
        }
        for (int first = 0; first < n; first += HEADS) {
            __m256 sums[HEADS];
#pragma GCC unroll 4
            for (int i = 0; i < HEADS; i++)
                sums[i] = first + i < n ? score_head(scorer, &dependent, roles, first + i)
                                        : _mm256_setzero_ps();
            _mm_storeu_ps(scores + first, add_lanes(sums[0], sums[1], sums[2], sums[3]));
        }
    }
}

INLINE Floats find_highest(const float *scores, int n)
{
    Floats highest = load_some(scores, n);
    for (int i = LANES; i < n; i += LANES)
        highest = max_floats(highest, load_some(scores + i, n - i));
    return spread_highest(highest);
}

/* Comparisons are gathered 64 at a time, to spare branches that cannot be predicted. */
enum { MASK_BITS = 64 };

TARGET static int find_best(const float *scores, int n)
{
    Floats highest = find_highest(scores, n);
    for (int first = 0; first < n; first += MASK_BITS) {
        guint64 equal = 0;
        for (int i = first; i < MIN(n, first + MASK_BITS); i += LANES)
            equal |= find_equal(load_some(scores + i, n - i), highest) << (i - first);
        if (equal)
            return first + __builtin_ctzll(equal);
    }
    return 0;
}

/* psk_kernel_weigh_score() */
INLINE Floats weigh_scores(Floats scores, Floats highest)
{
    Floats power = (scores - highest) * PSK_LOG2_E;
    Floats whole = power + PSK_EXP_ROUNDER;
    Floats rest = power - (whole - PSK_EXP_ROUNDER);
    Floats result = (Floats){0} + PSK_EXP_SERIES[0];
#pragma GCC unroll 5
    for (gsize i = 1; i < G_N_ELEMENTS(PSK_EXP_SERIES); i++)
        result = result * rest + PSK_EXP_SERIES[i];
    Bits is_near = (Bits)(scores - highest > PSK_NEGLIGIBLE_SCORE);
    return (Floats)(((Bits)result + ((Bits)whole << PSK_MANTISSA_BITS)) & is_near);
}

TARGET static float find_probability(const float *scores, int n, int chosen)
{
    Floats highest = find_highest(scores, n);
    Floats sums[PARTS] = {{0}};
    for (int first = 0; first < n; first += PSK_KERNEL_LANES)
#pragma GCC unroll 2
        for (int part = 0; part < PARTS; part++) {
            int i = first + part * LANES;
            if (i < n)
                sums[part] += weigh_scores(load_some(scores + i, n - i), highest);
        }
    __m256 halves = add_halves(sums);
    float sum = add_lanes(halves, halves, halves, halves)[0];
    return (scores[chosen] == highest[0] ? 1 : psk_kernel_weigh_score(scores[chosen], highest[0])) /
           sum;
}

/* The part of a PskFloatKernel that is the same at any vector width. Its includer defines TARGET,
 * LANES, the vector types Floats and Ints, and:
 *
 *     max_floats(), max_ints() and min_ints(), lane by lane
 *     spread_highest(), which puts the highest lane in every lane
 *     load_some(), which fills the lanes from `n` on with minus infinity
 *     find_above() and find_equal(), which compare and give a bit for each lane
 *     store_levels(), which stores two vectors as a byte for each lane */
#pragma once

#include "text/kernels/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline

G_STATIC_ASSERT(PSK_STATE_SIZE % (2 * LANES) == 0 && PSK_ARC_SIZE % (2 * LANES) == 0 &&
                PSK_KEY_SIZE % LANES == 0);

INLINE Floats load(const float *values)
{
    Floats vector;
    memcpy(&vector, values, sizeof vector);
    return vector;
}

INLINE Floats absolute(Floats values)
{
    return (Floats)((Ints)values & G_MAXINT32);
}

INLINE Floats rectify(Floats values)
{
    return (Floats)min_ints(max_ints((Ints)values, (Ints){0}), (Ints)((Floats){0} + 2));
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
    memcpy(cell, &kept, sizeof kept);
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

/* Heads are scored four at a time, since each one's sum is a chain of additions. */
enum { HEADS = PSK_KERNEL_SCORES_PADDING + 1 };

typedef struct {
    const float *below;
    const float *above[HEADS];
    const float *distances[HEADS];
} Arcs;

/* Past the sentence's end, its last word stands in. */
INLINE Arcs find_arcs(const PskNetworkWeights *weights, const float *const *roles, int n,
                      int dependent, int first_head)
{
    Arcs arcs = {roles[dependent]};
#pragma GCC unroll 4
    for (int i = 0; i < HEADS; i++) {
        arcs.above[i] = roles[MIN(first_head + i, n - 1)];
        arcs.distances[i] = weights->distances[psk_distance_index(dependent, first_head + i)];
    }
    return arcs;
}

/* The terms of an arc's score from term `i` on: first those of the key, then those of the arc. */
INLINE Floats load_terms(const PskNetworkWeights *weights, const Arcs *arcs, int head, gsize i)
{
    if (i < PSK_KEY_SIZE)
        return load(arcs->below + PSK_ROLE_QUERY + i) * load(arcs->above[head] + PSK_ROLE_KEY + i);
    return load(weights->arc + i - PSK_KEY_SIZE) *
           load_arc(arcs->below, arcs->above[head], arcs->distances[head], i - PSK_KEY_SIZE);
}

/* Adds up the eight sums of each head in pairs, as psk_network_score_heads() does. */
INLINE void store_scores(float *scores, __m256 first, __m256 second, __m256 third, __m256 fourth)
{
    __m256 halves = _mm256_hadd_ps(_mm256_hadd_ps(first, second), _mm256_hadd_ps(third, fourth));
    _mm_storeu_ps(scores, _mm256_castps256_ps128(halves) + _mm256_extractf128_ps(halves, 1));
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

TARGET static float find_probability(const float *scores, int n, int chosen)
{
    Floats highest = find_highest(scores, n);
    float sum = 0;
    for (int first = 0; first < n; first += MASK_BITS) {
        guint64 near = 0;
        for (int i = first; i < MIN(n, first + MASK_BITS); i += LANES)
            near |= find_above(load_some(scores + i, n - i) - highest,
                               (Floats){0} + PSK_NEGLIGIBLE_SCORE)
                    << (i - first);
        /* Often one score stands alone. */
        if (n <= MASK_BITS && near == (guint64)1 << chosen)
            return 1;
        for (; near; near &= near - 1)
            sum += expf(scores[first + __builtin_ctzll(near)] - highest[0]);
    }
    return (scores[chosen] == highest[0] ? 1 : psk_weigh_score(scores[chosen], highest[0])) / sum;
}

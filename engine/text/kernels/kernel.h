/* The parser's inner loops, once for each kind of processor. Every kernel gives the very bits that
 * the plain one gives, so a result never depends on which one runs.
 *
 * A layer's weights lie in panels of 16 outputs, and in a panel by runs of 4 inputs. A group is the
 * 16 inputs whose products may be added in 16 bits: the first two of each run in one sum, the last
 * two in another. */
#pragma once

#include "text/network.h"

enum { PSK_KERNEL_PANEL = 16, PSK_KERNEL_RUN = 4, PSK_KERNEL_GROUP = 16 };

/* A layer's input is a level from 0 to twice this, which spans a range of width 2. */
enum { PSK_LEVELS_PER_UNIT = 63 };

/* How many floats score_heads() may overwrite after its last score. */
enum { PSK_KERNEL_SCORES_PADDING = 3 };

/* A linear layer in 8-bit arithmetic, which text/quantized.h makes. */
typedef struct {
    guint n_inputs;
    guint n_outputs;
    gint8 *weights;
    float *scales;
    float *offsets;
} PskQuantized;

/* Sums of floats are made in this many lanes, whatever the vector width, and the lanes are then
 * added in a fixed order. */
enum { PSK_KERNEL_LANES = 16 };

/* Scratch space for scoring arcs. With d, h and t for an element of the dependent, the head and the
 * distance, and w for its weight, text/network.h's term w * clamp(d + h + t, 0, 2) is
 *
 *     w * d + clamp(w * h + w * t, min(0, 2 * w) - w * d, max(0, 2 * w) - w * d)
 *
 * The products are made once for a word. The first is left out, as it favours no head. */
typedef struct {
    _Alignas(64) float weights[PSK_ARC_SIZE];
    float lows[PSK_ARC_SIZE]; /* min(0, 2 * w) */
    float highs[PSK_ARC_SIZE];
    float distances[2 * PSK_LONGEST_DISTANCE + 1][PSK_ARC_SIZE]; /* w * t */
    float heads[PSK_PARSER_MOST_TOKENS][PSK_ARC_SIZE];           /* w * h */
} PskArcScorer;

void psk_arc_scorer_init(PskArcScorer *scorer, const PskNetworkWeights *weights);

/* The work between the layers. */
typedef struct {
    /* psk_network_step(), with the output as levels. `next_gates` are only fetched ahead. */
    void (*step)(const float *gates, const float *recurrent, float *cell, guint8 *state,
                 const float *next_gates);
    /* A row for each word: psk_network_score_heads(), but for a constant of the row. */
    void (*score_heads)(PskArcScorer *scorer, const float *const *roles, int n, float *scores);
    /* psk_network_get_arc(), as levels. */
    void (*get_arc)(const PskNetworkWeights *weights, const float *const *roles, int dependent,
                    int head, guint8 *arc);
    /* The first of the highest. */
    int (*find_best)(const float *scores, int n);
    /* What psk_softmax() would make of one of the scores, to five digits. */
    float (*find_probability)(const float *scores, int n, int chosen);
} PskFloatKernel;

typedef struct {
    const char *name;
    gboolean (*is_usable)(void); /* NULL if every processor that runs this build can */
    void (*apply)(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs);
    const PskFloatKernel *floats;
} PskKernel;

/* Those of this build, fastest first, and then NULL. */
extern const PskKernel *const psk_kernels[];

extern const PskKernel psk_plain_kernel, psk_neon_kernel, psk_dotprod_kernel, psk_avx2_kernel,
    psk_avx512_kernel, psk_vnni_kernel, psk_amx_kernel;
extern const PskFloatKernel psk_plain_floats, psk_avx2_floats, psk_avx512_floats;

/* The fastest that the processor has, or with a `name` that one. NULL if there is none such. */
const PskKernel *psk_kernel_find(const char *name);

/* Turns values from `low` to `low` + 2 into levels. `n` is a multiple of 32. */
void psk_quantize(const float *restrict values, guint n, float low, guint8 *restrict levels);

/* exp(x) is 2 to the power of a whole number and of a rest, for which this is Taylor's series.
 * Adding PSK_EXP_ROUNDER leaves the whole number in a float's lowest bits. */
static const float PSK_EXP_SERIES[] = {1.33335581e-3F, 9.61812911e-3F, 5.55041087e-2F,
                                       0.240226507F,   0.693147181F,   1};
static const float PSK_EXP_ROUNDER = 12582912, PSK_LOG2_E = 1.44269504F;
enum { PSK_MANTISSA_BITS = 23 };

/* A score's probability as a share of the highest score's, the same with every C library. */
float psk_kernel_weigh_score(float score, float highest);

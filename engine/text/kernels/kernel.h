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

/* The work between the layers. */
typedef struct {
    /* psk_network_step(), with the output as levels. `next_gates` are only fetched ahead. */
    void (*step)(const float *gates, const float *recurrent, float *cell, guint8 *state,
                 const float *next_gates);
    /* psk_network_score_heads() for each word in turn, which fills a square. */
    void (*score_heads)(const PskNetworkWeights *weights, const float *const *roles, int n,
                        float *scores);
    /* psk_network_get_arc(), as levels. */
    void (*get_arc)(const PskNetworkWeights *weights, const float *const *roles, int dependent,
                    int head, guint8 *arc);
    /* The first of the highest. */
    int (*find_best)(const float *scores, int n);
    /* What psk_softmax() would make of one of the scores. */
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

/* The ways to apply a quantized layer, one for each kind of processor, and the order in which they
 * all want its weights.
 *
 * Weights lie in panels of 16 outputs, and in a panel by runs of 4 inputs. A group is the 16 inputs
 * whose products AVX2 adds in 16 bits: the first two of each run in one sum, the last two in
 * another. */
#pragma once

#include <glib.h>

enum { PSK_KERNEL_PANEL = 16, PSK_KERNEL_RUN = 4, PSK_KERNEL_GROUP = 16 };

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

void psk_quantized_apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows,
                         float *outputs);

gboolean psk_kernel_is_usable(PskKernel kernel);

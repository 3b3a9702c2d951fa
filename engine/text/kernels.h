/* The ways to apply a quantized layer, one for each kind of processor, and the order in which they
 * all want its weights.
 *
 * Weights lie in panels of 16 outputs, and in a panel by runs of 4 inputs. A group is the 16 inputs
 * whose products AVX2 adds in 16 bits: the first two of each run in one sum, the last two in
 * another. */
#pragma once

#include "text/quantized.h"

enum { PSK_KERNEL_PANEL = 16, PSK_KERNEL_RUN = 4, PSK_KERNEL_GROUP = 16 };

gboolean psk_kernel_is_usable(PskKernel kernel);

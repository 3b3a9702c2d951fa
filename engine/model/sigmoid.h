/* From log odds to a probability. */
#pragma once

#include <math.h>

static inline double psk_sigmoid(double log_odds)
{
    return 1 / (1 + exp(-log_odds));
}

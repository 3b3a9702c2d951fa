#pragma once

/* The least confidence of a pair that is published or listed by default. */
#define PSK_DEFAULT_MIN_CONFIDENCE 0.67

#pragma once

/* -1, 0 or 1, for sorting numbers of any type. */
#define PSK_COMPARE(first, second) (((first) > (second)) - ((first) < (second)))

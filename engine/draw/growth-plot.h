/* How a story grew, hour by hour: its articles and its outlets so far.
 *
 * Spots: a PSK_TARGET_DAY, with its hour, for each hour that has an article. */
#pragma once

#include "core/coverage.h"
#include "draw/scene.h"

/* `selected` is an hour's target, or zeros. */
PskScene *psk_draw_growth(const PskCoverage *coverage, PskTarget selected, const PskCanvas *canvas);

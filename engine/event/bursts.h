/* The names, and the pairs of arguments, whose series spike on a day. */
#pragma once

#include "core/burst.h"
#include "event/name.h"
#include "story/history.h"

/* An array of PskBurst, whose names live in the day's arena. The day is the history's last. Of
 * "Okonta" and "Ada Okonta", the shorter is left out where the longer accounts for most of its
 * articles. Merged names burst as one, under the chosen name. */
GArray *psk_bursts_find(const PskAliases *aliases, PskHistory *history, const PskDay *day);

/* Copies: versions of one article, and reprints of one text. Together they are one source, and
 * count once.
 *
 * Two articles are one source if they have the same cleaned title, or the same id at the same
 * outlet. The same URL or the same lead is enough only where the titles have something in common
 * too: a section page keeps its URL, and a paywall notice is the lead of every article. */
#pragma once

#include "core/reading.h"

/* Numbers the sources from 0 in the order in which they first appear, and returns how many.
 * With `heeds_boilerplate`, a lead that is marked as such is no clue. */
guint psk_copies_group(const PskReading *const *readings, guint n_readings,
                       gboolean heeds_boilerplate, guint *sources);

/* Copying from another project what has no record of its own to pass through. */
#pragma once

#include "base/date.h"
#include "store/store.h"

/* Copies the other's parse of a day, if the two now hold the same articles of that day and this one
 * lacks a parse of them: it has none, or `has_grown`. Nothing is copied under a running mine. A
 * mine uses the parse only if its own parser would give the same. */
gboolean psk_store_copy_day(PskStore *store, PskStore *other, PskDate date, gboolean has_grown,
                            gboolean *is_copied, GError **error);

/* Makes `collect` skip the articles that were removed from the other. */
gboolean psk_store_copy_removals(PskStore *store, PskStore *other, GError **error);

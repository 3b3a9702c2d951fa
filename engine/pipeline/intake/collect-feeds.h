/* Polls each feed, and remembers its ETag, its new address and its failures for the next run. */
#pragma once

#include "pipeline/intake/collection.h"

gboolean psk_collect_feeds(PskCollection *collection, const char *const *feeds, GError **error);

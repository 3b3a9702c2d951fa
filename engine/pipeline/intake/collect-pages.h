/* Gives each new item the lead of its page, and a title or a date if the feed had none. Where the
 * page cannot be had, or is not the item's, the item stays as the feed gave it. */
#pragma once

#include "pipeline/intake/collection.h"

gboolean psk_collect_pages(PskCollection *collection, GError **error);

/* NewsSpike's expansion: each new title is a query to a news search feed, whose answers are other
 * outlets' reports of the same event. The answers are not searched for in their turn. */
#pragma once

#include "pipeline/intake/collection.h"

gboolean psk_collect_searches(PskCollection *collection, GError **error);

/* Quoted sentences. A sentence is kept once, beside its event, and pages refer to it. */
#pragma once

#include "release/site/state.h"

/* Keeps the mention, whose arguments are in the event's order, and returns its key. */
PskQuoteKey psk_site_add_quote(PskSite *site, guint64 event, const PskMention *mention);

/* Whether the example's A is its event's B. */
gboolean psk_site_is_swapped(const PskSite *site, const PskEvidenceExample *example);

/* Two sentences side by side, that of template `first` on the left. With `swapped`, the pair's A
 * and B change places. */
void psk_calls_append_example(GString *calls, PskSite *site, const PskEvidenceExample *example,
                              guint first, gboolean swapped);

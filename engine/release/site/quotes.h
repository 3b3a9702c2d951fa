/* Quoted sentences. A sentence is kept once, beside its event, and pages refer to it. */
#pragma once

#include "release/site/state.h"

/* Keeps the mention, whose arguments are in the event's order, and returns its key. */
PskQuoteKey psk_site_add_quote(PskSite *site, guint64 event, const PskMention *mention);

/* Two sentences side by side, that of template `first` on the left. The map renames the pair's
 * slots. */
void psk_calls_append_example(GString *calls, PskSite *site, const PskEvidenceExample *example,
                              guint first, PskSlotMap map);

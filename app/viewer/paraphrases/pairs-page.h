/* The ranked pairs with their filters, beside the evidence of one. It lies in a view. */
#pragma once

#include <adwaita.h>

#define PSK_TYPE_PAIRS_PAGE (psk_pairs_page_get_type())
G_DECLARE_FINAL_TYPE(PskPairsPage, psk_pairs_page, PSK, PAIRS_PAGE, AdwBin)

/* Looks up the pairs for a search. With the same search as before, the table keeps its place. */
void psk_pairs_page_load(PskPairsPage *self, const char *search);

/* The next load shows this pair, even if the table lacks it; 0 stands for the first in the table.
 * `event`, unless it is 0, is the one whose graph the user came from. */
void psk_pairs_page_link(PskPairsPage *self, guint64 pair, guint64 event);

guint64 psk_pairs_page_get_pair(PskPairsPage *self);
guint64 psk_pairs_page_get_event(PskPairsPage *self);

/* Two typed headlines: whether they report one event, and which of their predicates align. */
#pragma once

#include "query/lexicon-index.h"

#include <adwaita.h>

#define PSK_TYPE_COMPARE_PAGE (psk_compare_page_get_type())
G_DECLARE_FINAL_TYPE(PskComparePage, psk_compare_page, PSK, COMPARE_PAGE, AdwBin)

/* Compares with this lexicon, now and whenever a headline changes. It must outlive the page. */
void psk_compare_page_load(PskComparePage *self, PskLexiconIndex *index);

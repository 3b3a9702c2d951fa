/* A lexicon's clusters or rules as a list, beside the one that is chosen. It lies in a view. */
#pragma once

#include "paraphrases/place.h"
#include "query/lexicon-index.h"

#include <adwaita.h>

#define PSK_TYPE_LEXICON_PAGE (psk_lexicon_page_get_type())
G_DECLARE_FINAL_TYPE(PskLexiconPage, psk_lexicon_page, PSK, LEXICON_PAGE, AdwBin)

/* Lists what the place's page and search ask for. The chosen entry stays if the lexicon has it. */
void psk_lexicon_page_load(PskLexiconPage *self, PskLexiconIndex *index, PskParaphrasesPlace place);

/* The next load chooses this cluster or rule, or for 0 the first. */
void psk_lexicon_page_link(PskLexiconPage *self, guint64 entry);
guint64 psk_lexicon_page_get_entry(PskLexiconPage *self);

/* What other sections add to the entry of a phrase, and their links to it. */
#pragma once

#include "release/site/state.h"

/* Lists a pair under both of its phrases. `example` may be NULL. */
void psk_site_add_paraphrases(PskSite *site, const PskPair *pair,
                              const PskEvidenceExample *example);
PskPhraseEntry *psk_site_find_phrase(const PskSite *site, const char *template);

/* A link to the phrase, where the release has it. The map renames its slots. */
void psk_calls_append_phrase(GString *calls, const PskSite *site, const char *template,
                             PskSlotMap map);

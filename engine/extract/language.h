/* Tells English from other languages, by script and by frequent words. */
#pragma once

#include "extract/slice.h"

typedef struct {
    guint n_words;
    guint n_english;
    guint n_foreign;
    guint n_other_script;
} PskLanguageEvidence;

void psk_language_count(const PskWordTable *table, PskSlice text, PskLanguageEvidence *evidence);

/* `tag` is what the source says, or "". A text that shows no sign either way goes by the tag, and
 * without one counts as English: many headlines hold no frequent word at all. */
gboolean psk_language_is_english(const PskLanguageEvidence *evidence, const char *tag);

/* Tells English from other languages, by script and by frequent words. */
#pragma once

#include "extract/substring.h"

/* `tag` is what the source says, or "". A text that shows no sign either way goes by the tag, and
 * without one counts as English: many headlines hold no frequent word at all. */
gboolean psk_language_is_english(const PskWordTable *table, PskSubstr title, PskSubstr text,
                                 const char *tag);

/* Undoes the spaces that tokenized corpora put inside numbers and hyphenated words: "12 , 000 e -
 * bikes" becomes "12,000 e-bikes". It runs before cleaning, which takes a spaced hyphen for a dash.
 */
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "extract/word-table.h"

/* `text` itself where nothing changes, and else a copy in the arena. */
const char *psk_detokenize(const PskWordTable *table, const char *text, PskArena *arena);

/* Where a span of the result lies in the text that it was made from. */
PskSpan psk_detokenized_span_find(PskSpan span, const char *result, const char *text);

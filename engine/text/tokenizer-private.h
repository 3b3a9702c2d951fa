/* What the tokenizer shares with the sentence splitter. */
#pragma once

#include "text/tokenizer.h"

typedef enum {
    PSK_ABBREVIATION_NONE,
    PSK_ABBREVIATION_PLAIN,   /* Inc. and U.S. may end a sentence */
    PSK_ABBREVIATION_LEADING, /* Dr., No. and an initial never do */
} PskAbbreviation;

/* What the text from `start` up to the full stop at `stop` is. The text goes on until `end`. */
PskAbbreviation psk_tokenizer_find_abbreviation(const PskTokenizer *tokenizer, const char *start,
                                                const char *stop, const char *end);

/* Whether the word, if it has a capital, is a sign of a new sentence. */
gboolean psk_tokenizer_is_opener(const PskTokenizer *tokenizer, const char *start, const char *end);

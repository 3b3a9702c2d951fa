/* Cuts text into sentences, and a sentence into tokens, by rules and a word list.
 *
 * Tokens are those of UD English EWT ("do" "n't", "Norvik" "'s", "$" "400" "m"), except that a
 * hyphenated word stays whole ("COVID-19", "cease-fire"), as do links, handles and hashtags.
 * Text must be valid UTF-8. A tokenizer is read-only, so threads may share one. */
#pragma once

#include "text/sentence.h"

typedef struct PskTokenizer PskTokenizer;

PskTokenizer *psk_tokenizer_new(GError **error);
void psk_tokenizer_free(PskTokenizer *tokenizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTokenizer, psk_tokenizer_free)

/* Changes with its word list. */
guint64 psk_tokenizer_get_stamp(const PskTokenizer *tokenizer);

/* A PskSpan for each sentence, without the space around it. The caller frees the array. */
GArray *psk_tokenizer_split(const PskTokenizer *tokenizer, const char *text);

/* Takes all of `text` as one sentence. `length` may be -1. */
PskSentence *psk_tokenizer_tokenize(const PskTokenizer *tokenizer, const char *text, gssize length);

/* Whether a web address starts here. */
gboolean psk_text_starts_link(const char *at);

/* The rest is for the sentence splitter. */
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

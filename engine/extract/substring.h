/* A borrowed range of a string. Cleaning only narrows a range, so offsets in the cleaned text
 * are still offsets in the original. */
#pragma once

#include "extract/word-table.h"

typedef struct {
    const char *start;
    const char *end;
} PskSubstr;

static inline PskSubstr psk_substr_of(const char *text)
{
    return (PskSubstr){text, text + strlen(text)};
}

static inline gsize psk_substr_length(PskSubstr text)
{
    return text.end - text.start;
}

static inline guint64 psk_substr_key(PskSubstr text)
{
    return psk_word_table_key(text.start, psk_substr_length(text));
}

static inline gboolean psk_substr_starts_with(PskSubstr text, const char *prefix)
{
    gsize length = strlen(prefix);
    return psk_substr_length(text) >= length && memcmp(text.start, prefix, length) == 0;
}

static inline gboolean psk_substr_ends_with(PskSubstr text, const char *suffix)
{
    gsize length = strlen(suffix);
    return psk_substr_length(text) >= length && memcmp(text.end - length, suffix, length) == 0;
}

/* NULL if it is not there. */
static inline const char *psk_substr_find(PskSubstr text, const char *part)
{
    return memmem(text.start, psk_substr_length(text), part, strlen(part));
}

PskSubstr psk_substr_trim(PskSubstr text);

/* These take a word, up to white space, off one end of `rest`. It is empty when none is left. */
PskSubstr psk_substr_take_first_word(PskSubstr *rest);
PskSubstr psk_substr_take_last_word(PskSubstr *rest);

/* Without the ASCII punctuation at its ends. */
PskSubstr psk_substr_strip_punctuation(PskSubstr word);

guint psk_substr_count_words(PskSubstr text);

/* Whether the letters and digits of `text` are the first ones of `other`, in any ASCII case. */
gboolean psk_substr_begins(PskSubstr text, PskSubstr other);

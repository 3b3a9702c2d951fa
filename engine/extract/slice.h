/* A stretch of someone else's text. Cleaning only ever narrows a slice, so that a place in the
 * cleaned text is still a place in the original. */
#pragma once

#include "extract/word-table.h"

typedef struct {
    const char *start;
    const char *end;
} PskSlice;

static inline PskSlice psk_slice_of(const char *text)
{
    return (PskSlice){text, text + strlen(text)};
}

static inline gsize psk_slice_length(PskSlice slice)
{
    return slice.end - slice.start;
}

static inline guint64 psk_slice_key(PskSlice slice)
{
    return psk_word_table_key(slice.start, psk_slice_length(slice));
}

static inline gboolean psk_slice_starts_with(PskSlice slice, const char *prefix)
{
    gsize length = strlen(prefix);
    return psk_slice_length(slice) >= length && memcmp(slice.start, prefix, length) == 0;
}

static inline gboolean psk_slice_ends_with(PskSlice slice, const char *suffix)
{
    gsize length = strlen(suffix);
    return psk_slice_length(slice) >= length && memcmp(slice.end - length, suffix, length) == 0;
}

/* NULL if it is not there. */
static inline const char *psk_slice_find(PskSlice slice, const char *text)
{
    return memmem(slice.start, psk_slice_length(slice), text, strlen(text));
}

PskSlice psk_slice_trim(PskSlice slice);

/* These take a word, up to white space, off one end of `rest`. It is empty when none is left. */
PskSlice psk_slice_take_first_word(PskSlice *rest);
PskSlice psk_slice_take_last_word(PskSlice *rest);

/* Without the ASCII punctuation at its ends. */
PskSlice psk_slice_strip_punctuation(PskSlice word);

guint psk_slice_count_words(PskSlice slice);

/* Whether the letters and digits of `slice` are the first ones of `other`, in any ASCII case. */
gboolean psk_slice_begins(PskSlice slice, PskSlice other);

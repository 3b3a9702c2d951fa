#include "extract/slice.h"

static const char no_break_space[] = "\u00a0";

PskSlice psk_slice_trim(PskSlice slice)
{
    while (slice.start < slice.end &&
           (g_ascii_isspace(*slice.start) || psk_slice_starts_with(slice, no_break_space)))
        slice.start = g_utf8_next_char(slice.start);
    while (slice.start < slice.end &&
           (g_ascii_isspace(slice.end[-1]) || psk_slice_ends_with(slice, no_break_space)))
        slice.end = g_utf8_prev_char(slice.end);
    return slice;
}

PskSlice psk_slice_take_first_word(PskSlice *rest)
{
    while (rest->start < rest->end && g_ascii_isspace(*rest->start))
        rest->start++;
    const char *start = rest->start;
    while (rest->start < rest->end && !g_ascii_isspace(*rest->start))
        rest->start++;
    return (PskSlice){start, rest->start};
}

PskSlice psk_slice_take_last_word(PskSlice *rest)
{
    while (rest->start < rest->end && g_ascii_isspace(rest->end[-1]))
        rest->end--;
    const char *end = rest->end;
    while (rest->start < rest->end && !g_ascii_isspace(rest->end[-1]))
        rest->end--;
    return (PskSlice){rest->end, end};
}

PskSlice psk_slice_strip_punctuation(PskSlice word)
{
    while (word.start < word.end && g_ascii_ispunct(*word.start))
        word.start++;
    while (word.start < word.end && g_ascii_ispunct(word.end[-1]))
        word.end--;
    return word;
}

guint psk_slice_count_words(PskSlice slice)
{
    guint n = 0;
    while (psk_slice_length(psk_slice_take_first_word(&slice)) > 0)
        n++;
    return n;
}

static void skip_to_letter_or_digit(PskSlice *slice)
{
    while (slice->start < slice->end && !g_ascii_isalnum(*slice->start))
        slice->start++;
}

gboolean psk_slice_begins(PskSlice slice, PskSlice other)
{
    for (;; slice.start++, other.start++) {
        skip_to_letter_or_digit(&slice);
        skip_to_letter_or_digit(&other);
        if (slice.start == slice.end)
            return TRUE;
        if (other.start == other.end || (*slice.start | 0x20) != (*other.start | 0x20))
            return FALSE;
    }
}

#include "extract/substring.h"

static const char no_break_space[] = "\u00a0";

PskSubstr psk_substr_trim(PskSubstr text)
{
    while (text.start < text.end &&
           (g_ascii_isspace(*text.start) || psk_substr_starts_with(text, no_break_space)))
        text.start = g_utf8_next_char(text.start);
    while (text.start < text.end &&
           (g_ascii_isspace(text.end[-1]) || psk_substr_ends_with(text, no_break_space)))
        text.end = g_utf8_prev_char(text.end);
    return text;
}

PskSubstr psk_substr_take_first_word(PskSubstr *rest)
{
    while (rest->start < rest->end && g_ascii_isspace(*rest->start))
        rest->start++;
    const char *start = rest->start;
    while (rest->start < rest->end && !g_ascii_isspace(*rest->start))
        rest->start++;
    return (PskSubstr){start, rest->start};
}

PskSubstr psk_substr_take_last_word(PskSubstr *rest)
{
    while (rest->start < rest->end && g_ascii_isspace(rest->end[-1]))
        rest->end--;
    const char *end = rest->end;
    while (rest->start < rest->end && !g_ascii_isspace(rest->end[-1]))
        rest->end--;
    return (PskSubstr){rest->end, end};
}

PskSubstr psk_substr_strip_punctuation(PskSubstr word)
{
    while (word.start < word.end && g_ascii_ispunct(*word.start))
        word.start++;
    while (word.start < word.end && g_ascii_ispunct(word.end[-1]))
        word.end--;
    return word;
}

guint psk_substr_count_words(PskSubstr text)
{
    guint n = 0;
    while (psk_substr_length(psk_substr_take_first_word(&text)) > 0)
        n++;
    return n;
}

static void skip_to_letter_or_digit(PskSubstr *text)
{
    while (text->start < text->end && !g_ascii_isalnum(*text->start))
        text->start++;
}

gboolean psk_substr_begins(PskSubstr text, PskSubstr other)
{
    for (;; text.start++, other.start++) {
        skip_to_letter_or_digit(&text);
        skip_to_letter_or_digit(&other);
        if (text.start == text.end)
            return TRUE;
        if (other.start == other.end || (*text.start | 0x20) != (*other.start | 0x20))
            return FALSE;
    }
}

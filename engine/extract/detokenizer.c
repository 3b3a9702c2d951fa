#include "extract/detokenizer.h"

#include "extract/substring.h"

enum { GROUP_DIGITS = 3, SPACED_SIGN_BYTES = 3 };

static gboolean is_number(PskSubstr word, gsize least_digits, gsize most_digits)
{
    gsize length = psk_substr_length(word);
    return length >= least_digits && length <= most_digits &&
           strspn(word.start, "0123456789") >= length;
}

/* Whether a space stands before other punctuation too, so that the whole text is tokenized. */
static gboolean is_tokenized(const char *text)
{
    return strstr(text, " , ") || strstr(text, " 's ") || strstr(text, " n't ") ||
           g_str_has_suffix(text, " .");
}

static gboolean is_listed(const PskWordTable *table, guint64 key)
{
    return (psk_word_table_lookup(table, key) & PSK_WORD_HYPHEN_PART) != 0;
}

static gboolean hyphen_joins(const PskWordTable *table, const char *text, PskSubstr left,
                             PskSubstr right)
{
    guint64 first = psk_substr_key(left), second = psk_substr_key(right),
            hyphen = psk_word_table_key("-", 1);
    PskWordBits classes = psk_word_table_lookup(table, second);
    gboolean is_lower = g_ascii_islower(*right.start);
    /* "gazette.com" is an outlet. */
    if (*right.end == '.' && g_ascii_isalpha(right.end[1]))
        return FALSE;
    /* "20 - year" and "start - up", but not "20,000 - up by 800". */
    if (is_listed(table, psk_hash_join(first, second)) ||
        (is_lower && is_listed(table, psk_hash_join(hyphen, second)) &&
         g_ascii_isdigit(left.end[-1]) == ((classes & PSK_WORD_TIME) != 0)))
        return TRUE;
    if (classes & (PSK_WORD_ENGLISH | PSK_WORD_LABEL))
        return FALSE;
    /* "anti - Trump", but not "iPhone 12 Pro - Gazette", or "her ex - Gazette" at the end. */
    gboolean is_prefix = is_lower ? is_listed(table, first)
                                  : is_listed(table, psk_hash_join(first, hyphen)) &&
                                        *right.end == ' ' && g_ascii_islower(right.end[1]) &&
                                        strncmp(right.end, " of ", strlen(" of ")) != 0;
    return (is_prefix && (g_ascii_islower(*left.start) || left.start == text)) ||
           (is_lower && is_tokenized(text));
}

/* `space` starts a sign between two spaces. */
static gboolean sign_joins(const PskWordTable *table, const char *text, const char *space)
{
    PskSubstr left = {space, space};
    PskSubstr right = {space + SPACED_SIGN_BYTES, space + SPACED_SIGN_BYTES};
    while (left.start > text && g_ascii_isalnum(left.start[-1]))
        left.start--;
    while (g_ascii_isalnum(*right.end))
        right.end++;
    if (space[1] == '-')
        return left.start < left.end && right.start < right.end &&
               hyphen_joins(table, text, left, right);
    return is_number(left, 1, GROUP_DIGITS) &&
           is_number(right, space[1] == ',' ? GROUP_DIGITS : 1, GROUP_DIGITS);
}

const char *psk_detokenize(const PskWordTable *table, const char *text, PskArena *arena)
{
    char *copy = NULL, *end = NULL;
    const char *rest = text;
    for (const char *at = text; (at = strchr(at, ' ')); at++) {
        if (at < rest || !at[1] || !strchr(",.-", at[1]) || at[2] != ' ' ||
            !sign_joins(table, text, at))
            continue;
        if (!copy)
            end = copy = psk_arena_alloc(arena, strlen(text) + 1);
        end = mempcpy(end, rest, at - rest);
        *end++ = at[1];
        rest = at + SPACED_SIGN_BYTES;
    }
    if (copy)
        g_stpcpy(end, rest);
    return copy ? copy : text;
}

/* The result differs from the text only by the spaces that it lacks. */
PskSpan psk_detokenized_span_find(PskSpan span, const char *result, const char *text)
{
    PskSpan found = span;
    for (guint32 i = 0, at = 0; result != text && i < span.end; i++, at++) {
        while (text[at] != result[i])
            at++;
        found = (PskSpan){i == span.start ? at : found.start, at + 1};
    }
    return found;
}

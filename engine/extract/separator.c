#include "extract/separator.h"

enum { MOST_PREFIX_BYTES = 72 };

/* The length of the dash or bar at the start of `text`, or 0. */
static gsize separator_length(PskSubstr text)
{
    if (*text.start == '|' || *text.start == '-')
        return psk_substr_starts_with(text, "--") ? 2 : 1;
    return psk_substr_starts_with(text, "–") || psk_substr_starts_with(text, "—") ? strlen("–") : 0;
}

gboolean psk_split_prefix(PskSubstr text, PskSubstr *prefix, PskSubstr *rest)
{
    const char *limit = text.start + MIN(psk_substr_length(text), MOST_PREFIX_BYTES);
    for (const char *at = text.start + 1; at < limit; at++) {
        gsize length = *at == ':' ? 1 : separator_length((PskSubstr){at, text.end});
        if (length == 0 || at + length == text.end || (length == 1 && at[1] != ' '))
            continue;
        *prefix = (PskSubstr){text.start, at};
        *rest = psk_substr_trim((PskSubstr){at + length, text.end});
        return psk_substr_length(*rest) > 0;
    }
    return FALSE;
}

static inline gboolean split_at(PskSubstr text, const char *space, PskSubstr *before,
                                PskSubstr *after)
{
    const char *separator = space + 1;
    if (*space != ' ' || separator == text.end || g_ascii_isalnum(*separator))
        return FALSE;
    gsize length = separator_length((PskSubstr){separator, text.end});
    if (length == 0 || separator + length >= text.end || separator[length] != ' ')
        return FALSE;
    *before = psk_substr_trim((PskSubstr){text.start, space});
    *after = psk_substr_trim((PskSubstr){separator + length, text.end});
    return TRUE;
}

gboolean psk_split_first(PskSubstr text, PskSubstr *before, PskSubstr *after)
{
    for (const char *at = text.start; at < text.end; at++)
        if (split_at(text, at, before, after))
            return TRUE;
    return FALSE;
}

gboolean psk_split_last(PskSubstr text, PskSubstr *before, PskSubstr *after)
{
    for (const char *at = text.end; at > text.start; at--)
        if (split_at(text, at - 1, before, after))
            return TRUE;
    return FALSE;
}

/* A sentence ends at an empty line, or at . ! or ? before a word that is not in lower case. After
 * an abbreviation that word must also be one that opens sentences: "in the U.S. The firm". */
#include "text/tokenizer.h"

static gboolean is_space(const char *at)
{
    return g_unichar_isspace(g_utf8_get_char(at));
}

static const char *skip_space(const char *at)
{
    while (is_space(at))
        at = g_utf8_next_char(at);
    return at;
}

static const char *skip_any(const char *at, const char *characters)
{
    while (*at && g_utf8_strchr(characters, -1, g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

static gboolean starts_with_opener(const PskTokenizer *tokenizer, const char *word)
{
    const char *end = word;
    while (g_ascii_isalpha(*end))
        end++;
    return *end != '.' && *end != '-' && psk_tokenizer_is_opener(tokenizer, word, end);
}

static PskAbbreviation find_abbreviation(const PskTokenizer *tokenizer, const char *start,
                                         const char *stop, const char *end)
{
    const char *word = stop;
    while (word > start && (g_ascii_isalnum(word[-1]) || word[-1] == '.' || word[-1] == '&'))
        word--;
    if (word > start && (guchar)word[-1] >= 0x80 &&
        g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(word))))
        return PSK_ABBREVIATION_NONE;
    return psk_tokenizer_find_abbreviation(tokenizer, word, stop, end);
}

/* `stop` is the first of the signs that may end the sentence, and `after` follows the last. */
static gboolean ends_sentence(const PskTokenizer *tokenizer, const char *start, const char *stop,
                              const char *after, const char *end)
{
    if (!is_space(after))
        return FALSE;
    const char *word = skip_any(skip_space(after), "\"'“‘([");
    if (g_unichar_islower(g_utf8_get_char(word)) && !g_ascii_isupper(*g_utf8_next_char(word)))
        return FALSE;
    /* A quoted title may end in ! or ?, and dots may be a pause. */
    gboolean is_doubtful = *stop == '.' ? stop[1] == '.' : !strchr("!?", after[-1]);
    if (*stop == '.' && !is_doubtful) {
        PskAbbreviation abbreviation = find_abbreviation(tokenizer, start, stop, end);
        if (abbreviation == PSK_ABBREVIATION_LEADING)
            return FALSE;
        is_doubtful = abbreviation == PSK_ABBREVIATION_PLAIN;
    }
    return !is_doubtful || starts_with_opener(tokenizer, word);
}

static const char *find_sentence_end(const PskTokenizer *tokenizer, const char *start,
                                     const char *end)
{
    for (const char *at = start; *(at += strcspn(at, ".!?\n"));) {
        const char *stop = at;
        if (*stop == '\n') {
            at += 1 + strspn(at + 1, " \t\r");
            if (*at == '\n')
                return stop;
        } else {
            at = skip_any(at + strspn(at, ".!?"), "\"'”’)]");
            if (ends_sentence(tokenizer, start, stop, at, end))
                return at;
        }
    }
    return end;
}

GArray *psk_tokenizer_split(const PskTokenizer *tokenizer, const char *text)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(PskSpan));
    const char *text_end = text + strlen(text);
    for (const char *start = skip_space(text); *start;) {
        const char *end = find_sentence_end(tokenizer, start, text_end);
        while (is_space(g_utf8_prev_char(end)))
            end = g_utf8_prev_char(end);
        PskSpan span = {start - text, end - text};
        g_array_append_val(spans, span);
        start = skip_space(end);
    }
    return spans;
}

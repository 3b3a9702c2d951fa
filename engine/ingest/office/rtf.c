/* The paragraphs of an RTF document (Rich Text Format 1.9.1), read as a stream. Pictures, headers,
 * footers and the tables of fonts and styles are left out. */
#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/office/office.h"

enum { LONGEST_WORD = 32, LONGEST_TOKEN = 64, MOST_DIGITS = 10, MOST_UNDECODED = 4096 };

/* What a group inherits, and gives up at its end. */
typedef struct {
    gboolean is_skipped, is_bold;
    gint64 fallback_length; /* of the characters that follow each \u for old readers */
} State;

typedef struct {
    PskSource *source;
    PskExport *export;
    State states[PSK_MOST_RTF_DEPTH + 1];
    guint depth;
    char code_page[24];
    GString *text;
    GString *undecoded; /* bytes in the code page, which follow `text` */
    gboolean has_plain_text;
    gint64 fallback_left;
    guint64 binary_left;
    gunichar high_surrogate;
    guint64 n_paragraphs;
} Rtf;

/* Bytes that are not of the code page stay, so that the sink reports their article. */
static void decode(Rtf *rtf)
{
    const GString *bytes = rtf->undecoded;
    g_autofree char *text =
        g_str_is_ascii(bytes->str)
            ? NULL
            : g_convert(bytes->str, (gssize)bytes->len, "UTF-8", rtf->code_page, NULL, NULL, NULL);
    g_string_append(rtf->text, text ? text : bytes->str);
    g_string_truncate(rtf->undecoded, 0);
}

static void add_byte(Rtf *rtf, char byte)
{
    const State *state = &rtf->states[rtf->depth];
    if (rtf->fallback_left > 0) {
        rtf->fallback_left--;
    } else if (!state->is_skipped && byte) {
        g_string_append_c(rtf->undecoded, byte);
        rtf->has_plain_text |= !state->is_bold && byte != ' ';
        if (byte == ' ' && rtf->undecoded->len > MOST_UNDECODED)
            decode(rtf);
    }
}

static void add_character(Rtf *rtf, gunichar code)
{
    gunichar high = rtf->high_surrogate;
    rtf->high_surrogate = code >= 0xd800 && code < 0xdc00 ? code : 0;
    if (high && code >= 0xdc00 && code < 0xe000)
        code = 0x10000 + ((high - 0xd800) << 10) + (code - 0xdc00);
    if (rtf->states[rtf->depth].is_skipped || !code || !g_unichar_validate(code))
        return;
    decode(rtf);
    g_string_append_unichar(rtf->text, code);
}

static gboolean end_paragraph(Rtf *rtf, GError **error)
{
    if (rtf->states[rtf->depth].is_skipped)
        return TRUE;
    decode(rtf);
    gboolean added = psk_export_add_line(rtf->export, ++rtf->n_paragraphs, rtf->text->str,
                                         rtf->has_plain_text ? 0 : PSK_LINE_BOLD, error);
    g_string_truncate(rtf->text, 0);
    rtf->has_plain_text = FALSE;
    return added;
}

static gunichar find_character(const char *word)
{
    static const struct {
        const char *word;
        gunichar code;
    } characters[] = {{"tab", ' '},          {"line", ' '},      {"emspace", ' '},
                      {"enspace", ' '},      {"endash", 0x2013}, {"emdash", 0x2014},
                      {"lquote", 0x2018},    {"rquote", 0x2019}, {"ldblquote", 0x201c},
                      {"rdblquote", 0x201d}, {"bullet", 0x2022}};
    for (guint i = 0; i < G_N_ELEMENTS(characters); i++) {
        if (g_str_equal(word, characters[i].word))
            return characters[i].code;
    }
    return 0;
}

/* `number` is 1 where the word has none. */
static gboolean obey_word(Rtf *rtf, const char *word, gint64 number, GError **error)
{
    static const char *const skipped[] = {
        "fonttbl", "colortbl", "stylesheet", "info",    "pict",     "object",  "shp",
        "header",  "headerl",  "headerr",    "headerf", "footer",   "footerl", "footerr",
        "footerf", "footnote", "fldinst",    "pntext",  "listtext", NULL};
    static const char *const breaks[] = {"par", "cell", "sect", "page", NULL};
    State *state = &rtf->states[rtf->depth];
    if (g_strv_contains(breaks, word))
        return end_paragraph(rtf, error);
    if (g_str_equal(word, "u")) {
        add_character(rtf, (guint16)number);
        rtf->fallback_left = state->fallback_length;
    } else if (g_str_equal(word, "uc")) {
        state->fallback_length = number;
    } else if (g_str_equal(word, "b") || g_str_equal(word, "plain")) {
        state->is_bold = *word == 'b' && number != 0;
    } else if (g_str_equal(word, "bin")) {
        rtf->binary_left = MAX(number, 0);
    } else if (g_str_equal(word, "ansicpg")) {
        g_snprintf(rtf->code_page, sizeof rtf->code_page, "CP%" G_GINT64_FORMAT, number);
    } else if (g_strv_contains(skipped, word)) {
        state->is_skipped = TRUE;
    } else if (find_character(word)) {
        add_character(rtf, find_character(word));
    }
    return TRUE;
}

/* `*cursor` follows a backslash. */
static gboolean read_word(Rtf *rtf, const char **cursor, GError **error)
{
    char word[LONGEST_WORD + 1] = "";
    const char *c = *cursor;
    for (gsize length = 0; length < LONGEST_WORD && g_ascii_isalpha(*c); c++)
        word[length++] = *c;
    gboolean is_negative = *c == '-' && g_ascii_isdigit(c[1]);
    c += is_negative;
    gint64 number = !g_ascii_isdigit(*c);
    for (guint i = 0; i < MOST_DIGITS && g_ascii_isdigit(*c); i++, c++)
        number = number * 10 + g_ascii_digit_value(*c);
    *cursor = c + (*c == ' ');
    return obey_word(rtf, word, is_negative ? -number : number, error);
}

static gboolean read_symbol(Rtf *rtf, const char **cursor, GError **error)
{
    const char *c = *cursor;
    *cursor += *c != '\0';
    if (*c == '\n' || *c == '\r')
        return end_paragraph(rtf, error);
    if (*c == '\'' && g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2])) {
        add_byte(rtf, (char)(g_ascii_xdigit_value(c[1]) * 16 + g_ascii_xdigit_value(c[2])));
        *cursor += 2;
    } else if (*c == '*') {
        rtf->states[rtf->depth].is_skipped = TRUE;
    } else if (*c == '~' || *c == '_') {
        add_byte(rtf, *c == '~' ? ' ' : '-');
    } else if (*c == '\\' || *c == '{' || *c == '}') {
        add_byte(rtf, *c);
    }
    return TRUE;
}

static gboolean read_token(Rtf *rtf, const char **cursor, GError **error)
{
    char first = *(*cursor)++;
    if (first == '\\')
        return g_ascii_isalpha(**cursor) ? read_word(rtf, cursor, error)
                                         : read_symbol(rtf, cursor, error);
    if (first == '{' && rtf->depth == PSK_MOST_RTF_DEPTH)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: nested deeper than the limit of %d",
                        psk_source_get_name(rtf->source), PSK_MOST_RTF_DEPTH);
    if (first == '{') {
        rtf->states[rtf->depth + 1] = rtf->states[rtf->depth];
        rtf->depth++;
        rtf->fallback_left = 0;
    } else if (first == '}') {
        rtf->depth -= rtf->depth > 0;
        rtf->fallback_left = 0;
    } else if (first != '\r' && first != '\n') {
        add_byte(rtf, first);
    }
    return TRUE;
}

gboolean psk_rtf_read_lines(PskSource *source, PskExport *export, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) undecoded = g_string_new(NULL);
    Rtf rtf = {source, export, {{.fallback_length = 1}}, 0, "CP1252", text, undecoded};
    for (;;) {
        gsize length;
        const char *start = psk_source_peek(source, 2 * (gsize)LONGEST_TOKEN, &length, error);
        if (!start || length == 0)
            return start && end_paragraph(&rtf, error);
        const char *cursor = start + MIN(rtf.binary_left, length);
        rtf.binary_left -= cursor - start;
        /* A token that starts before `end` lies wholly in what was peeked. */
        const char *end =
            start + (length < 2 * (gsize)LONGEST_TOKEN ? length : length - LONGEST_TOKEN);
        while (cursor < end && rtf.binary_left == 0) {
            if (!read_token(&rtf, &cursor, error))
                return FALSE;
        }
        psk_source_skip(source, cursor - start);
        if (text->len + undecoded->len > PSK_MOST_RECORD_BYTES)
            return psk_fail(error, PSK_ERROR_INPUT,
                            "%s: a paragraph is longer than the limit of %d MB",
                            psk_source_get_name(source), PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
    }
}

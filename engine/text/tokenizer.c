#include "text/tokenizer.h"

#include "base/data.h"

enum { LONGEST_ENTRY = 15, LONGEST_CURRENCY_PREFIX = 3, N_LETTERS = 32 };

struct PskTokenizer {
    GHashTable *words; /* each entry maps to its kind, as data/words/tokens.txt explains */
    /* By first and last letter, a bit for each length that an entry has. Few words get past it. */
    guint16 lengths[N_LETTERS][N_LETTERS];
};

typedef struct {
    const PskTokenizer *tokenizer;
    PskSentence *sentence;
    const char *end;
} Scanner;

PskTokenizer *psk_tokenizer_new(GError **error)
{
    GHashTable *words = psk_word_list_load("tokens.txt", error);
    if (!words)
        return NULL;
    PskTokenizer *tokenizer = g_new0(PskTokenizer, 1);
    tokenizer->words = words;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, words);
    for (gpointer entry; g_hash_table_iter_next(&entries, &entry, NULL);) {
        const guchar *word = entry;
        gsize length = strlen(entry);
        if (length > 0 && length <= LONGEST_ENTRY)
            tokenizer->lengths[word[0] % N_LETTERS][word[length - 1] % N_LETTERS] |= 1 << length;
    }
    return tokenizer;
}

void psk_tokenizer_free(PskTokenizer *tokenizer)
{
    g_hash_table_unref(tokenizer->words);
    g_free(tokenizer);
}

guint64 psk_tokenizer_get_stamp(const PskTokenizer *tokenizer)
{
    return psk_word_list_get_stamp(tokenizer->words);
}

/* The kind of the word in any letter case, or "". */
static const char *look_up(const PskTokenizer *tokenizer, const char *start, const char *end)
{
    char key[LONGEST_ENTRY + 1];
    if (end == start || end - start > LONGEST_ENTRY ||
        !(tokenizer->lengths[(guchar)*start % N_LETTERS][(guchar)end[-1] % N_LETTERS] >>
              (end - start) &
          1))
        return "";
    for (int i = 0; i < end - start; i++)
        key[i] = g_ascii_tolower(start[i]);
    key[end - start] = '\0';
    const char *kind = g_hash_table_lookup(tokenizer->words, key);
    return kind ? kind : "";
}

gboolean psk_tokenizer_is_opener(const PskTokenizer *tokenizer, const char *start, const char *end)
{
    return g_str_equal(look_up(tokenizer, start, end), "opener");
}

/* U.S, p.m, Ph.D */
static gboolean is_dotted_initialism(const char *start, const char *stop)
{
    int letters = 0;
    for (const char *at = start; at < stop; at++) {
        letters = *at == '.' ? 0 : letters + 1;
        if (letters > 2 || (*at != '.' && !g_ascii_isalpha(*at)))
            return FALSE;
    }
    return letters == 1 && memchr(start, '.', stop - start);
}

PskAbbreviation psk_tokenizer_find_abbreviation(const PskTokenizer *tokenizer, const char *start,
                                                const char *stop, const char *end)
{
    const char *next = stop + 1;
    if (next < end && *next == '.')
        return is_dotted_initialism(start, stop) ? PSK_ABBREVIATION_PLAIN : PSK_ABBREVIATION_NONE;
    while (next < end && *next == ' ')
        next++;
    const char *kind = look_up(tokenizer, start, stop + 1);
    if (g_str_equal(kind, "title"))
        return PSK_ABBREVIATION_LEADING;
    if (g_str_equal(kind, "numbered") && next < end && g_ascii_isdigit(*next))
        return PSK_ABBREVIATION_LEADING;
    if (g_str_equal(kind, "short") || is_dotted_initialism(start, stop))
        return PSK_ABBREVIATION_PLAIN;
    if (stop - start == 1 && g_ascii_isupper(*start) && next < end)
        return PSK_ABBREVIATION_PLAIN;
    return PSK_ABBREVIATION_NONE;
}

static gboolean is_word_character(const char *at)
{
    if ((guchar)*at < 0x80)
        return g_ascii_isalnum(*at);
    return g_unichar_isalnum(g_utf8_get_char(at));
}

static gboolean is_mark(const char *at)
{
    enum { SOFT_HYPHEN = 0xad, ZERO_WIDTH_JOINER = 0x200d };
    if ((guchar)*at < 0x80)
        return FALSE;
    gunichar character = g_utf8_get_char(at);
    return g_unichar_ismark(character) || character == SOFT_HYPHEN ||
           character == ZERO_WIDTH_JOINER;
}

static gboolean is_blank(const char *at)
{
    if ((guchar)*at < 0x80)
        return *at <= ' ' || *at == 0x7f;
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || !g_unichar_isprint(character);
}

static const char *skip_letters_and_digits(const char *at)
{
    while (g_ascii_isalnum(*at))
        at++;
    while (is_word_character(at) || is_mark(at) || *at == '_')
        at = g_utf8_next_char(at);
    return at;
}

static void add_token(Scanner *scanner, const char *start, const char *end)
{
    const char *text = scanner->sentence->text;
    if (start < end)
        psk_sentence_add_token(scanner->sentence, (PskSpan){start - text, end - text});
}

/* A host in lower case with a path after it: "reut.rs/4abCdEf". */
static gboolean starts_bare_link(const char *at)
{
    const char *label = at, *end = at;
    for (; g_ascii_islower(*end) || g_ascii_isdigit(*end) || *end == '-' || *end == '.'; end++)
        label = *end == '.' ? end + 1 : label;
    return *end == '/' && g_ascii_isalnum(*at) && label > at && end - label >= 2 &&
           label + strspn(label, "abcdefghijklmnopqrstuvwxyz") == end;
}

gboolean psk_text_starts_link(const char *at)
{
    static const char *const starts[] = {"http://", "https://", "www."};
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_tolower(*at) == *starts[i] &&
            g_ascii_strncasecmp(at, starts[i], strlen(starts[i])) == 0)
            return TRUE;
    return starts_bare_link(at);
}

static const char *find_link_end(const char *start)
{
    const char *end = start;
    for (const char *at = start; !is_blank(at); at = g_utf8_next_char(at))
        if (is_word_character(at) || strchr("/=_-", *at))
            end = g_utf8_next_char(at);
    return end;
}

/* Whether the sign at `sign`, between two letters or digits, is inside a word. `part` is where
 * the letters and digits before it start. */
static gboolean sign_joins(const char *part, const char *sign)
{
    const char *next = g_utf8_next_char(sign);
    gboolean in_number = g_ascii_isdigit(sign[-1]) && g_ascii_isdigit(*next);
    switch (g_utf8_get_char(sign)) {
    case '-':
    case 0x2010: /* hyphen */
    case 0x2011: /* non-breaking hyphen */
    case '\'':
    case 0x2019: /* curly apostrophe */
    case '&':
    case '@':
        return TRUE;
    case '.':
        return in_number || g_ascii_islower(*next) ||
               (g_ascii_isalpha(*part) && sign - part <= 2 && g_ascii_isalpha(*next) &&
                !g_ascii_isalpha(next[1]));
    case ',':
    case ':':
    case '/':
    case 0x2013: /* en dash */
        return in_number;
    default:
        return FALSE;
    }
}

static const char *find_word_end(const Scanner *scanner, const char *start)
{
    const char *piece = start; /* after the last hyphen */
    for (const char *part = start;;) {
        const char *at = skip_letters_and_digits(part);
        if (*at == '\0')
            return at;
        const char *next = g_utf8_next_char(at);
        if (is_word_character(next) && sign_joins(part, at)) {
            piece = *at == '-' ? next : piece;
            part = next;
        } else if (*at == '.' &&
                   psk_tokenizer_find_abbreviation(scanner->tokenizer, piece, at, scanner->end)) {
            if (*next != '-' || !is_word_character(next + 1))
                return next;
            piece = part = next + 1;
        } else if (*at == '+' && !is_word_character(next) && *next != '+') {
            return next;
        } else {
            gboolean is_currency =
                *at == '$' && at - start <= LONGEST_CURRENCY_PREFIX && g_ascii_isupper(at[-1]);
            return is_currency ? next : at;
        }
    }
}

/* Where the 's, 'll or n't at the end of a word starts, or else `end`. */
static const char *find_clitic(const Scanner *scanner, const char *start, const char *end)
{
    const char *letters = end;
    while (letters > start && g_ascii_isalpha(letters[-1]))
        letters--;
    if (letters == start || letters == end)
        return end;
    const char *sign = g_utf8_prev_char(letters);
    if (*sign != '\'' && !g_str_has_prefix(sign, "’"))
        return end;
    if (end - letters == 1 && g_ascii_tolower(*letters) == 't' && sign > start &&
        g_ascii_tolower(sign[-1]) == 'n')
        return sign - 1;
    return strstr(look_up(scanner->tokenizer, letters, end), "clitic") ? sign : end;
}

static gboolean follows_currency(const Scanner *scanner, const char *start)
{
    return start > scanner->sentence->text &&
           g_unichar_type(g_utf8_get_char(g_utf8_prev_char(start))) == G_UNICODE_CURRENCY_SYMBOL;
}

/* Where the unit of "400m" starts, or else `end`. "3M" is a name, but "$3M" is not. */
static const char *find_unit(const Scanner *scanner, const char *start, const char *end)
{
    const char *unit = start + strspn(start, "0123456789.,:");
    if (unit >= end)
        return end;
    const char *kind = look_up(scanner->tokenizer, unit, end);
    gboolean may_be_name = end - start == 2 && g_ascii_isupper(*unit);
    if (strstr(kind, "unit") && (!may_be_name || follows_currency(scanner, start)))
        return unit;
    return end;
}

static const char *scan_word(Scanner *scanner, const char *start)
{
    const char *end = find_word_end(scanner, start);
    const char *cut = find_clitic(scanner, start, end);
    if (cut == end && g_ascii_isdigit(*start)) {
        cut = find_unit(scanner, start, end);
    } else if (cut == end) {
        const char *kind = look_up(scanner->tokenizer, start, end);
        if (g_ascii_isdigit(*kind))
            cut = MIN(end, start + g_ascii_digit_value(*kind));
    }
    add_token(scanner, start, cut);
    add_token(scanner, cut, end);
    return end;
}

static const char *find_sign_end(const Scanner *scanner, const char *start)
{
    const char *next = g_utf8_next_char(start);
    if ((*start == '@' || *start == '#') && (is_word_character(next) || *next == '_')) {
        const char *end = skip_letters_and_digits(next);
        if (next + strspn(next, "0123456789") < end)
            return end;
    }
    if ((*start == '\'' || g_str_has_prefix(start, "’")) && start > scanner->sentence->text &&
        !is_blank(g_utf8_prev_char(start))) {
        const char *end = skip_letters_and_digits(next);
        if (strstr(look_up(scanner->tokenizer, next, end), "clitic"))
            return end;
    }
    if (*start == '!' || *start == '?')
        return start + strspn(start, "!?");
    while (*next == *start && strchr(".-*=_+~<>/`", *start))
        next++;
    while (is_mark(next))
        next = g_utf8_next_char(next);
    return next;
}

PskSentence *psk_tokenizer_tokenize(const PskTokenizer *tokenizer, const char *text, gssize length)
{
    PskSentence *sentence = psk_sentence_new(text, length);
    Scanner scanner = {tokenizer, sentence, sentence->text + strlen(sentence->text)};
    gboolean may_hold_link =
        strchr(sentence->text, '/') || strstr(sentence->text, "w.") || strstr(sentence->text, "W.");
    for (const char *at = sentence->text; *at;) {
        gboolean is_link = may_hold_link && psk_text_starts_link(at);
        if (is_blank(at)) {
            at = g_utf8_next_char(at);
        } else if (is_word_character(at) && !is_link) {
            at = scan_word(&scanner, at);
        } else {
            const char *end = is_link ? find_link_end(at) : find_sign_end(&scanner, at);
            add_token(&scanner, at, end);
            at = end;
        }
    }
    return sentence;
}

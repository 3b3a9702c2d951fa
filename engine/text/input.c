#include "text/input.h"

#include "base/hash.h"

/* Title Case leaves shorter words alone, and styles differ on a few longer ones. */
enum { SHORTEST_TELLING_WORD = 4, TITLE_CASE_PERCENT = 80, LONGEST_SHAPE = 6 };

typedef enum { CASE_NONE, CASE_LOWER, CASE_CAPITAL, CASE_UPPER, CASE_MIXED } Case;

const char *psk_get_spelling(const PskSentence *sentence, guint index)
{
    const PskToken *token = &sentence->tokens[index];
    if (g_ascii_isalnum(*token->form) || *token->form == ',' || *token->form == '.')
        return token->form;
    if (g_strv_contains((const char *const[]){"“", "‘", "«", "`", NULL}, token->form))
        return "``";
    if (!g_str_equal(token->form, "'") && !g_str_equal(token->form, "\""))
        return token->form;
    gboolean joins_before =
        index > 0 && token[-1].span.end == token->span.start && !strchr("([-", *token[-1].form);
    gboolean joins_after = index + 1 < sentence->n_tokens && token[1].span.start == token->span.end;
    return joins_after && !joins_before ? "``" : token->form;
}

PskSetting psk_find_sentence_setting(const char *const *spellings, guint n)
{
    guint telling = 0;
    guint capitalized = 0;
    gboolean any_upper = FALSE;
    gboolean any_lower = FALSE;
    for (guint i = 0; i < n; i++) {
        const char *at = spellings[i];
        for (; g_ascii_isalpha(*at); at++) {
            any_upper |= g_ascii_isupper(*at);
            any_lower |= g_ascii_islower(*at);
        }
        if (at - spellings[i] >= SHORTEST_TELLING_WORD && *at != ':') {
            telling++;
            capitalized += g_ascii_isupper(*spellings[i]);
        }
        /* Not even a capital on every word that is left would make it Title Case. */
        guint left = n - 1 - i;
        if (any_upper && any_lower &&
            100 * (capitalized + left) < TITLE_CASE_PERCENT * (telling + left))
            return PSK_SETTING_PLAIN;
    }
    if (!any_upper || !any_lower)
        return any_upper ? PSK_SETTING_UPPER_CASE : PSK_SETTING_LOWER_CASE;
    return telling > 1 && 100 * capitalized >= TITLE_CASE_PERCENT * telling ? PSK_SETTING_TITLE_CASE
                                                                            : PSK_SETTING_PLAIN;
}

PskSetting psk_find_settings(const char *const *spellings, guint n, PskSetting *settings)
{
    PskSetting whole = psk_find_sentence_setting(spellings, n);
    for (guint i = 0; i < n; i++) {
        gboolean is_start = i == 0 || strchr("`:.?!|", *spellings[i - 1]);
        settings[i] = whole == PSK_SETTING_PLAIN && is_start ? PSK_SETTING_START : whole;
    }
    return whole;
}

/* Of the word up to its first hyphen. */
static Case find_case(const char *spelling)
{
    guint upper = 0;
    guint lower = 0;
    for (const char *at = spelling; *at && *at != '-'; at = g_utf8_next_char(at)) {
        upper += *at & 0x80 ? g_unichar_isupper(g_utf8_get_char(at)) : g_ascii_isupper(*at);
        lower += *at & 0x80 ? g_unichar_islower(g_utf8_get_char(at)) : g_ascii_islower(*at);
    }
    if (upper == 0)
        return lower ? CASE_LOWER : CASE_NONE;
    if (upper == 1 && g_unichar_isupper(g_utf8_get_char(spelling)))
        return CASE_CAPITAL;
    return lower ? CASE_MIXED : CASE_UPPER;
}

/* "covid-00" has the shape "a-0". */
static guint64 hash_shape(const char *key)
{
    gunichar shape[LONGEST_SHAPE];
    guint length = 0;
    for (const char *at = key; *at && length < LONGEST_SHAPE; at = g_utf8_next_char(at)) {
        gunichar character = *at & 0x80 ? g_utf8_get_char(at) : (guchar)*at;
        if (character < 0x80 ? g_ascii_isalpha(character) : g_unichar_isalpha(character))
            character = 'a';
        else if (character >= 0x80)
            character = 0x80 + g_unichar_type(character);
        if (length == 0 || shape[length - 1] != character)
            shape[length++] = character;
    }
    guint64 hash = 0;
    for (guint i = 0; i < length; i++)
        hash = psk_hash_join(hash, shape[i]);
    return hash;
}

static guint64 hash_suffix(const char *key, gsize length)
{
    gsize whole = strlen(key);
    return whole > length ? psk_hash_bytes(key + whole - length, length) : 0;
}

PskWordFeatures psk_find_features(const GArray *lexemes, const PskWordNet *wordnet,
                                  const char *spelling, PskSetting setting, gboolean as_unknown)
{
    PskSpellingKey word = psk_spelling_key(spelling);
    const char *key = word.text;
    const PskLexeme *lexeme = psk_find_lexeme(lexemes, key);
    /* The last part of an unknown "oslo-based" says the most about it. */
    const char *hyphen = strrchr(key, '-');
    gboolean by_last_part = !lexeme && hyphen && hyphen[1];
    if (by_last_part)
        lexeme = psk_find_lexeme(lexemes, hyphen + 1);
    PskWordUses uses = lexeme ? lexeme->uses : psk_find_word_uses(wordnet, key);
    if (as_unknown)
        lexeme = NULL;

    guint letter_case = find_case(spelling) << 4 | setting;
    guint64 values[PSK_N_WORD_FEATURES] = {
        [PSK_WORD_FEATURE] = lexeme ? lexeme->hash + by_last_part : 0,
        letter_case << 8 | (lexeme ? lexeme->capital_rate : 0),
        letter_case << 8 | (uses.classes ? 1 + (lexeme != NULL) : 0),
        hash_shape(key) + by_last_part,
        hash_suffix(key, 1),
        hash_suffix(key, 2),
        hash_suffix(key, 3),
        psk_hash_bytes(key, hyphen ? strcspn(key, "-") + 1 : MIN(strlen(key), 2)),
        uses.classes,
        uses.verb_share << 8 | (uses.classes >> (2 * PSK_WORDNET_VERB) & 3),
    };
    PskWordFeatures features = {lexeme};
    for (guint i = 0; i < PSK_N_WORD_FEATURES; i++)
        features.embeddings[i] = (guint16)psk_hash_join(i, values[i]);
    return features;
}

PSK_VECTORIZED void psk_make_input(const PskLexeme *lexeme, const float *restrict embedding,
                                   float *restrict input)
{
    static const PskLexeme unknown = {0};
    const gint8 *vector = (lexeme ? lexeme : &unknown)->vector;
    for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
        input[i] = psk_squash(embedding[i]);
    for (int i = 0; i < PSK_VECTOR_SIZE; i++)
        input[PSK_EMBEDDING_SIZE + i] = (float)vector[i] / PSK_VECTOR_UNIT;
}

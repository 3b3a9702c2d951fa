#include "text/lexeme.h"

#include "base/hash.h"

enum { LONGEST_CHARACTER = 4, KEPT_AT_EACH_END = 18, INTERPOLATED_PROBES = 12, NEAR = 6 };

static char simplify_ascii(char byte)
{
    return (char)(g_ascii_isdigit(byte) ? '0' : g_ascii_isupper(byte) ? byte | 0x20 : byte);
}

static gunichar simplify(gunichar character)
{
    if (g_utf8_strchr("‘’´", -1, character))
        return '\'';
    if (g_utf8_strchr("“”«»", -1, character))
        return '"';
    switch (g_unichar_type(character)) {
    case G_UNICODE_DASH_PUNCTUATION:
        return '-';
    case G_UNICODE_CURRENCY_SYMBOL:
        return '$';
    default:
        return g_unichar_tolower(character);
    }
}

static const char *find_stand_in(const char *form)
{
    const char *end = form;
    while (g_ascii_isalnum(*end))
        end++;
    if (!*end)
        return form;
    if (strstr(form, "://") || g_str_has_prefix(form, "www.") || g_str_has_prefix(form, "pic."))
        return "http://";
    if ((*form == '@' || *form == '#') && form[1])
        return *form == '@' ? "@name" : "#topic";
    if (g_str_equal(form, "…"))
        return "...";
    return g_str_equal(form, "—") ? "--" : form;
}

PskSpellingKey psk_spelling_key(const char *form)
{
    PskSpellingKey key = {{0}};
    form = find_stand_in(form);
    const char *end = form + strlen(form);
    gsize length = 0;
    for (const char *at = form; *at && length + LONGEST_CHARACTER < sizeof key.text;
         at = g_utf8_next_char(at)) {
        if (at - form >= KEPT_AT_EACH_END && end - at > KEPT_AT_EACH_END)
            continue;
        if (*at & 0x80)
            length += g_unichar_to_utf8(simplify(g_utf8_get_char(at)), key.text + length);
        else
            key.text[length++] = simplify_ascii(*at);
    }
    return key;
}

PskWordUses psk_find_word_uses(const PskWordNet *wordnet, const char *key)
{
    PskWordUses found = {0};
    if (!g_ascii_isalpha(*key))
        return found;
    guint counts[PSK_WORDNET_N_CLASSES] = {0};
    for (PskWordNetClass class = 0; class < PSK_WORDNET_N_CLASSES; class ++) {
        gboolean is_lemma = psk_wordnet_knows(wordnet, class, key);
        g_auto(GStrv) bases = psk_wordnet_dup_base_forms(wordnet, class, key);
        found.classes |= (is_lemma | (bases[0] != NULL) << 1) << (2 * class);
        if (class <= PSK_WORDNET_VERB && (is_lemma || bases[0]))
            counts[class] = 1 + psk_wordnet_count_tags(wordnet, class, *bases ? *bases : key, 0);
    }
    guint nouns = counts[PSK_WORDNET_NOUN];
    guint verbs = counts[PSK_WORDNET_VERB];
    if (nouns && verbs)
        found.verb_share = 1 + 7 * (verbs + 1) / (nouns + verbs + 2);
    return found;
}

const PskLexeme *psk_find_lexeme(const GArray *lexemes, const char *key)
{
    guint64 hash = psk_hash_string(key);
    const PskLexeme *all = (const PskLexeme *)lexemes->data;
    /* Hashes are spread evenly, so the first probes interpolate. Halving bounds the worst case. */
    for (gint64 low = 0, high = lexemes->len, at = 0, probes = 0; low < high; probes++) {
        gint64 gap = (gint64)(hash >> 32) - (probes ? (gint64)(all[at].hash >> 32) : 0);
        at =
            probes < INTERPOLATED_PROBES ? at + gap * lexemes->len / G_MAXUINT32 : (low + high) / 2;
        at = CLAMP(at, low, high - 1);
        /* After two probes the word is near, so the next ones are likely these. */
        for (gint64 near = MAX(at - NEAR, low); probes == 1 && near < MIN(at + NEAR, high); near++)
            __builtin_prefetch(&all[near]);
        if (all[at].hash == hash)
            return &all[at];
        if (all[at].hash < hash)
            low = at + 1;
        else
            high = at;
    }
    return NULL;
}

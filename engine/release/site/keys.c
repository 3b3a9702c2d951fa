#include "release/site/keys.h"

int psk_read_slot(const char *at)
{
    if (at[0] != '{' || at[1] != 'a' || (at[2] != '0' && at[2] != '1') || at[3] != '}')
        return -1;
    return at[2] - '0';
}

static void append_key_byte(GString *key, char byte)
{
    if (g_ascii_islower(byte) || g_ascii_isdigit(byte))
        g_string_append_c(key, byte);
    else if (byte == ' ')
        g_string_append_c(key, '-');
    else
        g_string_append_printf(key, "_%02x", (guint8)byte);
}

char *psk_dup_phrase_key(const char *template)
{
    PskSlotMap map = psk_template_get_map(template);
    GString *key = g_string_new("t-");
    while (*template) {
        int slot = psk_read_slot(template);
        if (slot >= 0)
            g_string_append_c(key, psk_slot_map_apply(map, slot) ? 'B' : 'A');
        else
            append_key_byte(key, *template);
        template += slot >= 0 ? PSK_SLOT_LENGTH : 1;
    }
    return g_string_free(key, FALSE);
}

char *psk_dup_entity_key(const char *name)
{
    g_autofree char *words = psk_dup_search_words(name);
    GString *key = g_string_new("n-");
    for (const char *at = *words ? words : name; *at; at++)
        append_key_byte(key, *at);
    return g_string_free(key, FALSE);
}

char *psk_dup_word_key(const char *head)
{
    GString *key = g_string_new("w-");
    for (; *head; head++)
        append_key_byte(key, *head);
    return g_string_free(key, FALSE);
}

/* FNV-1a, with its high bits folded onto the low ones, which are those that choose a file. */
guint32 psk_hash_key(const char *key, gsize length)
{
    guint32 hash = 2166136261U;
    for (gsize at = 0; at < length && key[at] != '.'; at++)
        hash = (hash ^ (guint8)key[at]) * 16777619U;
    return hash ^ hash >> 16;
}

static void append_boundary(GString *words)
{
    if (words->len > 0 && words->str[words->len - 1] != ' ')
        g_string_append_c(words, ' ');
}

char *psk_dup_search_words(const char *text)
{
    g_autofree char *valid = g_str_is_ascii(text) ? NULL : g_utf8_make_valid(text, -1);
    g_autofree char *decomposed = valid ? g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD) : NULL;
    GString *words = g_string_sized_new(strlen(text));
    for (const char *at = decomposed ? decomposed : text; *at;) {
        if (g_ascii_isalnum(*at)) {
            g_string_append_c(words, g_ascii_isupper(*at) ? (char)(*at - 'A' + 'a') : *at);
            at++;
            continue;
        }
        gunichar character = g_utf8_get_char(at);
        at = psk_read_slot(at) >= 0 ? at + PSK_SLOT_LENGTH : g_utf8_next_char(at);
        if (g_unichar_isalnum(character))
            g_string_append_unichar(words, g_unichar_tolower(character));
        else if (!g_unichar_ismark(character))
            append_boundary(words);
    }
    return g_strchomp(g_string_free(words, FALSE));
}

#include "release/site/sketch.h"

#include "core/template.h"

#include <string.h>

enum { SLOT_LENGTH = sizeof "{a0}" - 1 };

/* 1 for a sketch's own syntax, and 2 for HTML's. Control characters part records and their fields.
 */
static const guint8 means_something[256] = {
    ['{'] = 1, ['}'] = 1, ['|'] = 1, ['<'] = 2, ['>'] = 2, ['&'] = 2, ['"'] = 2, ['\''] = 2,
};

static void append_escaped(GString *sketch, const char *text, gsize length, gboolean is_html)
{
    gsize start = 0;
    for (gsize at = 0; at < length; at++) {
        guint8 byte = text[at];
        gboolean is_special = is_html ? means_something[byte] == 1 : means_something[byte] != 0;
        if (!is_special && (byte >= ' ' || is_html))
            continue;
        g_string_append_len(sketch, text + start, (gssize)(at - start));
        start = at + 1;
        if (is_special)
            g_string_append_printf(sketch, "&#%d;", byte);
        else
            g_string_append_c(sketch, ' ');
    }
    g_string_append_len(sketch, text + start, (gssize)(length - start));
}

void psk_sketch_text(GString *sketch, const char *text, gsize length)
{
    append_escaped(sketch, text, length, FALSE);
}

void psk_sketch_html(GString *sketch, const char *html)
{
    append_escaped(sketch, html, strlen(html), TRUE);
}

static void append_count(GString *sketch, guint count)
{
    char digits[16];
    char *at = digits + sizeof digits;
    for (guint place = 0; count > 0 || place == 0; place++, count /= 10) {
        if (place > 0 && place % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + count % 10);
    }
    g_string_append_len(sketch, at, digits + sizeof digits - at);
}

/* clang-tidy 14 misses va_start() in all but the first of the files that it is given.
 * NOLINTBEGIN(clang-analyzer-valist.Uninitialized) */
void psk_sketch(GString *sketch, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (const char *at; (at = strchr(format, '%')); format = at + (at[1] == '.' ? 4 : 2)) {
        g_string_append_len(sketch, format, at - format);
        if (at[1] == 's') {
            const char *text = va_arg(values, const char *);
            psk_sketch_text(sketch, text, strlen(text));
        } else if (at[1] == 'p') {
            const GString *inner = va_arg(values, const GString *);
            g_string_append_len(sketch, inner->str, (gssize)inner->len);
        } else if (at[1] == 'u') {
            append_count(sketch, va_arg(values, guint));
        } else {
            g_assert(at[1] == '.' && at[3] == 'f');
            double value = va_arg(values, double);
            g_string_append(sketch, psk_word_number(&(PskCanvas){0}, value, at[2] - '0').text);
        }
    }
    g_string_append(sketch, format);
    va_end(values);
}
/* NOLINTEND(clang-analyzer-valist.Uninitialized) */

/* 0 or 1 where a slot begins, and otherwise -1. */
static int read_slot(const char *at)
{
    if (at[0] != '{' || at[1] != 'a' || (at[2] != '0' && at[2] != '1') || at[3] != '}')
        return -1;
    return at[2] - '0';
}

void psk_sketch_template(GString *sketch, const char *template, gboolean swapped)
{
    while (*template) {
        int slot = read_slot(template);
        gsize length = slot >= 0 ? SLOT_LENGTH : 1 + strcspn(template + 1, "{");
        if (slot >= 0)
            g_string_append(sketch, slot == !swapped ? "{B}" : "{A}");
        else
            psk_sketch_text(sketch, template, length);
        template += length;
    }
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
    gboolean swapped = psk_template_is_reversed(template);
    GString *key = g_string_new("t-");
    while (*template) {
        int slot = read_slot(template);
        if (slot >= 0)
            g_string_append_c(key, slot == !swapped ? 'B' : 'A');
        else
            append_key_byte(key, *template);
        template += slot >= 0 ? SLOT_LENGTH : 1;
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

/* FNV-1a, with its high bits folded onto the low ones, which are those that choose a file. */
guint32 psk_hash_key(const char *key, gsize length)
{
    guint32 hash = 2166136261U;
    for (gsize at = 0; at < length && key[at] != '.'; at++)
        hash = (hash ^ (guint8)key[at]) * 16777619U;
    return hash ^ hash >> 16;
}

char *psk_dup_search_words(const char *text)
{
    g_autofree char *decomposed =
        g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    g_autofree char *valid = g_utf8_make_valid(decomposed ? decomposed : text, -1);
    GString *words = g_string_new(NULL);
    for (const char *at = valid; *at;) {
        gunichar character = g_utf8_get_char(at);
        at = read_slot(at) >= 0 ? at + SLOT_LENGTH : g_utf8_next_char(at);
        if (g_unichar_isalnum(character))
            g_string_append_unichar(words, g_unichar_tolower(character));
        else if (!g_unichar_ismark(character) && words->len > 0 &&
                 words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    return g_strchomp(g_string_free(words, FALSE));
}

#include "base/json-writer.h"

#include "base/append.h"

#include <math.h>

enum { MOST_DEPTH = 16 };

typedef struct PskJsonWriter {
    GString *text;
    gboolean is_indented;
    gboolean is_empty; /* the innermost open object or array */
    guint depth;
    char closers[MOST_DEPTH];
} Writer;

static gboolean is_control(gunichar c)
{
    return g_unichar_iscntrl(c) || c == 0x61c || c == 0x200e || c == 0x200f ||
           (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

static void append_string(GString *out, const char *text, gsize length)
{
    static const char escaped[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *plain = text, *end = text + length;
    g_string_append_c(out, '"');
    for (const char *at = text; at < end; at++) {
        guchar byte = *at;
        /* Only these bytes start a character that may need escaping. */
        if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7f && byte != 0xc2 &&
            byte != 0xd8 && byte != 0xe2)
            continue;
        gunichar c = byte < 0x80 ? byte : g_utf8_get_char_validated(at, end - at);
        const char *known = memchr(escaped, byte, sizeof escaped - 1);
        if (!known && !is_control(c))
            continue;
        psk_append_bytes(out, plain, at - plain);
        if (known)
            g_string_append_c(g_string_append_c(out, '\\'), letters[known - escaped]);
        else
            g_string_append_printf(out, "\\u%04x", c);
        plain = g_utf8_next_char(at);
    }
    psk_append_bytes(out, plain, end - plain);
    g_string_append_c(out, '"');
}

static void break_line(const Writer *writer)
{
    if (writer->is_indented)
        g_string_append_printf(writer->text, "\n%*s", 2 * (int)writer->depth, "");
}

static PskJson open_value(Writer *writer, const char brackets[2])
{
    g_assert(writer->depth < MOST_DEPTH);
    g_string_append_c(writer->text, brackets[0]);
    writer->closers[writer->depth++] = brackets[1];
    writer->is_empty = TRUE;
    return (PskJson){writer, writer->depth};
}

static void close_values(Writer *writer, guint depth)
{
    for (; writer->depth > depth; writer->is_empty = FALSE) {
        writer->depth--;
        break_line(writer);
        g_string_append_c(writer->text, writer->closers[writer->depth]);
    }
}

/* Writes all that comes before a value, and returns the string to append it to. */
static GString *start_value(PskJson parent, const char *key)
{
    Writer *writer = parent.writer;
    close_values(writer, parent.depth);
    g_assert(writer->depth == parent.depth && !key == (writer->closers[parent.depth - 1] == ']'));
    if (!writer->is_empty)
        g_string_append_c(writer->text, ',');
    writer->is_empty = FALSE;
    break_line(writer);
    if (!key)
        return writer->text;
    append_string(writer->text, key, strlen(key));
    g_string_append_c(writer->text, ':');
    return writer->is_indented ? g_string_append_c(writer->text, ' ') : writer->text;
}

PskJson psk_json_start(GString *text, PskJsonKind kind)
{
    Writer *writer = g_new(Writer, 1);
    *writer = (Writer){text, kind == PSK_JSON_INDENTED_OBJECT};
    return open_value(writer, kind == PSK_JSON_ARRAY ? "[]" : "{}");
}

GString *psk_json_finish(PskJson document)
{
    g_autofree Writer *writer = document.writer;
    close_values(writer, 0);
    return g_string_append_c(writer->text, '\n');
}

PskJson psk_json_add_object(PskJson parent, const char *key)
{
    start_value(parent, key);
    return open_value(parent.writer, "{}");
}

PskJson psk_json_add_array(PskJson parent, const char *key)
{
    start_value(parent, key);
    return open_value(parent.writer, "[]");
}

void psk_json_add_text(PskJson parent, const char *key, const char *text)
{
    append_string(start_value(parent, key), text, strlen(text));
}

void psk_json_add_slice(PskJson parent, const char *key, const char *text, gsize length)
{
    append_string(start_value(parent, key), text, length);
}

void psk_json_add_id(PskJson parent, const char *key, PskIdKind kind, guint64 id)
{
    psk_json_add_text(parent, key, psk_id_format(kind, id).text);
}

void psk_json_add_count(PskJson parent, const char *key, guint64 count)
{
    char digits[sizeof "18446744073709551615"] = "";
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + count % 10);
    while ((count /= 10) > 0);
    psk_json_add_literal(parent, key, first);
}

void psk_json_add_flag(PskJson parent, const char *key, gboolean flag)
{
    psk_json_add_literal(parent, key, flag ? "true" : "false");
}

void psk_json_add_number(PskJson parent, const char *key, double number)
{
    psk_json_add_formatted(parent, key, number + 0.0, "%.7g");
}

void psk_json_add_formatted(PskJson parent, const char *key, double number, const char *format)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    psk_json_add_literal(parent, key,
                         isfinite(number) ? g_ascii_formatd(digits, sizeof digits, format, number)
                                          : "null");
}

void psk_json_add_literal(PskJson parent, const char *key, const char *literal)
{
    psk_append_bytes(start_value(parent, key), literal, strlen(literal));
}

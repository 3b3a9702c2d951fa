#include "release/site/template-calls.h"

#include "base/append.h"
#include "release/site/keys.h"

/* 1 for a call's own syntax, and 2 for HTML's. Control characters become spaces, since
 * they separate records and their fields. */
static const guint8 syntax_of[256] = {
    ['{'] = 1, ['}'] = 1, ['|'] = 1, ['<'] = 2, ['>'] = 2, ['&'] = 2, ['"'] = 2, ['\''] = 2,
};

static void append_escaped(GString *calls, const char *text, gsize length, gboolean is_html)
{
    gsize start = 0;
    for (gsize at = 0; at < length; at++) {
        guint8 byte = text[at];
        gboolean is_special = is_html ? syntax_of[byte] == 1 : syntax_of[byte] != 0;
        if (!is_special && (byte >= ' ' || is_html))
            continue;
        psk_append_bytes(calls, text + start, at - start);
        start = at + 1;
        if (is_special)
            psk_calls_printf(calls, "&#%d;", byte);
        else
            g_string_append_c(calls, ' ');
    }
    psk_append_bytes(calls, text + start, length - start);
}

void psk_calls_append_text(GString *calls, const char *text, gsize length)
{
    append_escaped(calls, text, length, FALSE);
}

void psk_calls_append_html(GString *calls, const char *html)
{
    append_escaped(calls, html, strlen(html), TRUE);
}

static void append_digits(GString *calls, guint count, gboolean is_grouped)
{
    char digits[16];
    char *at = digits + sizeof digits;
    for (guint place = 0; count > 0 || place == 0; place++, count /= 10) {
        if (is_grouped && place > 0 && place % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + count % 10);
    }
    for (; at < digits + sizeof digits; at++)
        g_string_append_c(calls, *at);
}

void psk_calls_append_integer(GString *calls, int value)
{
    if (value < 0)
        g_string_append_c(calls, '-');
    append_digits(calls, value < 0 ? -(guint)value : (guint)value, FALSE);
}

/* clang-tidy 14 misses va_start() in all but the first of the files that it is given.
 * NOLINTBEGIN(clang-analyzer-valist.Uninitialized) */
void psk_calls_printf(GString *calls, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (const char *at; (at = strchr(format, '%')); format = at + (at[1] == '.' ? 4 : 2)) {
        psk_append_bytes(calls, format, at - format);
        if (at[1] == 's') {
            const char *text = va_arg(values, const char *);
            psk_calls_append_text(calls, text, strlen(text));
        } else if (at[1] == 'p') {
            const GString *inner = va_arg(values, const GString *);
            g_string_append_len(calls, inner->str, (gssize)inner->len);
        } else if (at[1] == 'u') {
            append_digits(calls, va_arg(values, guint), TRUE);
        } else if (at[1] == 'd') {
            psk_calls_append_integer(calls, va_arg(values, int));
        } else {
            g_assert(at[1] == '.' && at[3] == 'f');
            double value = va_arg(values, double);
            g_string_append(calls, psk_format_number(&(PskCanvas){0}, value, at[2] - '0').text);
        }
    }
    psk_append_bytes(calls, format, strlen(format));
    va_end(values);
}
/* NOLINTEND(clang-analyzer-valist.Uninitialized) */

void psk_calls_append_template(GString *calls, const char *template, PskSlotMap map)
{
    while (*template) {
        int slot = psk_read_slot(template);
        gsize length = slot >= 0 ? PSK_SLOT_LENGTH : 1 + strcspn(template + 1, "{");
        if (slot >= 0)
            g_string_append(calls, psk_slot_map_apply(map, slot) ? "{B}" : "{A}");
        else
            psk_calls_append_text(calls, template, length);
        template += length;
    }
}

/* Every sentence has a date, and a corpus has few. */
PskShortText psk_calls_date(PskDate date)
{
    static _Thread_local struct {
        PskDate date;
        PskShortText words;
    } recent[64];
    guint place = (guint)date % G_N_ELEMENTS(recent);
    if (recent[place].date != date || !*recent[place].words.text) {
        recent[place].date = date;
        recent[place].words = psk_format_date(&(PskCanvas){0}, date);
    }
    return recent[place].words;
}

PskShortText psk_calls_days(PskDate first, PskDate last)
{
    PskShortText words = psk_calls_date(first);
    if (first == last)
        return words;
    GDate start = psk_date_split(first), end = psk_date_split(last);
    gboolean is_one_year = g_date_get_year(&start) == g_date_get_year(&end);
    gboolean is_one_month = is_one_year && g_date_get_month(&start) == g_date_get_month(&end);
    if (is_one_year)
        *(is_one_month ? strchr(words.text, ' ') : strrchr(words.text, ' ')) = '\0';
    g_strlcat(words.text, is_one_month ? "–" : " – ", sizeof words.text);
    g_strlcat(words.text, psk_calls_date(last).text, sizeof words.text);
    return words;
}

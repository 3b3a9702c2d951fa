#include "draw/text.h"

#include <math.h>
#include <string.h>

#define ELLIPSIS "…"
#define BOLD_WIDENING 1.13

const char *psk_translate(const PskCanvas *canvas, const char *message)
{
    return canvas->is_translated ? g_dgettext("paraspike", message) : message;
}

static const char *name_month(const PskCanvas *canvas, const GDate *day)
{
    static const char *const months[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
                                         N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                         N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    return psk_translate(canvas, months[g_date_get_month(day) - G_DATE_JANUARY]);
}

PskShortText psk_format_tick(const PskCanvas *canvas, PskDate date, PskDateUnit unit)
{
    PskShortText words;
    GDate day = psk_date_split(date);
    if (unit == PSK_UNIT_DAY)
        /* Translators: a day and a month, as in "15 May". */
        g_snprintf(words.text, sizeof words.text, psk_translate(canvas, N_("%d %s")),
                   g_date_get_day(&day), name_month(canvas, &day));
    else if (unit == PSK_UNIT_MONTH)
        /* Translators: a month and a year, as in "May 2020". */
        g_snprintf(words.text, sizeof words.text, psk_translate(canvas, N_("%s %d")),
                   name_month(canvas, &day), g_date_get_year(&day));
    else
        g_snprintf(words.text, sizeof words.text, "%d", g_date_get_year(&day));
    return words;
}

PskShortText psk_format_date(const PskCanvas *canvas, PskDate date)
{
    PskShortText words;
    GDate day = psk_date_split(date);
    /* Translators: a date, as in "15 May 2020". */
    g_snprintf(words.text, sizeof words.text, psk_translate(canvas, N_("%d %s %d")),
               g_date_get_day(&day), name_month(canvas, &day), g_date_get_year(&day));
    return words;
}

PskShortText psk_format_days(const PskCanvas *canvas, PskDate first, PskDate last)
{
    PskShortText words = psk_format_date(canvas, first);
    if (last != first) {
        g_strlcat(words.text, " – ", sizeof words.text);
        g_strlcat(words.text, psk_format_date(canvas, last).text, sizeof words.text);
    }
    return words;
}

PskShortText psk_format_time(const PskCanvas *canvas, gint64 time)
{
    PskShortText words;
    PskDate date = psk_date_from_time(time);
    int minutes = (int)(time - (gint64)date * PSK_SECONDS_PER_DAY) / 60;
    g_snprintf(words.text, sizeof words.text, "%s, %02d:%02d UTC",
               psk_format_date(canvas, date).text, minutes / 60, minutes % 60);
    return words;
}

PskShortText psk_format_support(const PskCanvas *canvas, guint n_articles, guint n_outlets)
{
    PskShortText articles, outlets, words;
    g_snprintf(articles.text, sizeof articles.text,
               psk_translate(canvas, n_articles == 1 ? N_("%s article") : N_("%s articles")),
               psk_format_number(canvas, n_articles, 0).text);
    g_snprintf(outlets.text, sizeof outlets.text,
               psk_translate(canvas, n_outlets == 1 ? N_("%s outlet") : N_("%s outlets")),
               psk_format_number(canvas, n_outlets, 0).text);
    g_snprintf(words.text, sizeof words.text, "%s · %s", articles.text, outlets.text);
    return words;
}

PskShortText psk_format_number(const PskCanvas *canvas, double value, int decimals)
{
    PskShortText words = {0};
    if (canvas->is_translated) {
        g_snprintf(words.text, sizeof words.text, "%'.*f", decimals, value);
        return words;
    }
    char format[16];
    char plain[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(plain, sizeof plain, format, value);
    gsize whole = strcspn(plain, ".");
    char *out = words.text;
    for (gsize i = 0; plain[i]; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0 && g_ascii_isdigit(plain[i - 1]))
            *out++ = ',';
        *out++ = plain[i];
    }
    return words;
}

PskShortText psk_format_weight(const PskCanvas *canvas, double value)
{
    PskShortText words;
    const char *sign = value < 0 ? "−" : value > 0 ? "+" : "";
    g_snprintf(words.text, sizeof words.text, "%s%s", sign,
               psk_format_number(canvas, fabs(value), 2).text);
    return words;
}

PskShortText psk_format_share(const PskCanvas *canvas, double share, int decimals)
{
    PskShortText words;
    /* Translators: a percentage. */
    g_snprintf(words.text, sizeof words.text, psk_translate(canvas, N_("%s%%")),
               psk_format_number(canvas, 100 * share, decimals).text);
    return words;
}

/* In ems. */
static double measure_character(gunichar character)
{
    if (g_unichar_iszerowidth(character))
        return 0;
    if (character > 0x7f)
        return g_unichar_iswide(character) || g_unichar_ispunct(character) ? 1 : 0.7;
    if (strchr(" ijlIJ.,:;'|/", (int)character))
        return 0.31;
    if (strchr("frt()-!", (int)character))
        return 0.39;
    if (strchr("mwMW%@&+=<>#", (int)character))
        return 0.92;
    return g_ascii_isupper(character) ? 0.71 : g_ascii_isdigit(character) ? 0.64 : 0.61;
}

static double get_em(PskFont font)
{
    return font.size * (font.is_bold ? BOLD_WIDENING : 1);
}

double psk_measure_text(const char *text, PskFont font)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    double width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        width += measure_character(g_utf8_get_char(at));
    return width * get_em(font);
}

char *psk_dup_fitted(const char *text, PskFont font, double width)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (psk_measure_text(valid, font) <= width)
        return g_steal_pointer(&valid);
    double left = width - psk_measure_text(ELLIPSIS, font);
    char *end = valid;
    while (*end && (left -= measure_character(g_utf8_get_char(end)) * get_em(font)) >= 0)
        end = g_utf8_next_char(end);
    *end = '\0';
    return g_strconcat(g_strchomp(valid), ELLIPSIS, NULL);
}

/* Where the line that starts there ends. It has one word at least, which may be too wide. */
static const char *find_line_end(const char *start, PskFont font, double width)
{
    const char *space = NULL, *at = start;
    for (; *at && (width >= 0 || !space); at = g_utf8_next_char(at)) {
        if (*at == ' ')
            space = at;
        width -= measure_character(g_utf8_get_char(at)) * get_em(font);
    }
    return space && width < 0 ? space : at;
}

GStrv psk_dup_wrapped(const char *text, PskFont font, double width, guint most_lines)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GPtrArray *lines = g_ptr_array_new();
    for (const char *start = valid; *start;) {
        const char *end =
            lines->len + 1 < most_lines ? find_line_end(start, font, width) : strchr(start, '\0');
        g_autofree char *line = g_strndup(start, end - start);
        g_ptr_array_add(lines, psk_dup_fitted(line, font, width));
        start = end + strspn(end, " ");
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

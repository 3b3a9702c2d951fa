#include "ingest/records/timestamp.h"

#include "base/data.h"
#include "base/error.h"

enum { LONGEST_TIMESTAMP = 100, LONGEST_WORD = 15, FIRST_YEAR = 1700, LAST_YEAR = 2199 };

static const char DIGITS[] = "0123456789";

struct PskCalendar {
    GHashTable *words;
    GTimeZone *zone;
};

typedef struct {
    int value;
    gsize digits;
} Number;

/* What a spelled-out date holds, in whatever order. */
typedef struct {
    Number numbers[4];
    guint n_numbers;
    int month; /* where it is a word */
    gboolean has_clock;
    gboolean after_clock; /* so that a sign starts an offset and is no hyphen */
    int hour, minute, second;
    gboolean has_offset;
    int offset;
    const char *zone_name;               /* of a zone whose offset depends on the date */
    char abbreviation[LONGEST_WORD + 1]; /* of the zone, in upper case */
    gboolean is_abbreviated;             /* the offset is only what that usually stands for */
    const char *offsets;                 /* all that it may stand for, if it has no usual one */
} Parts;

PskCalendar *psk_calendar_new(const char *time_zone, GError **error)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(time_zone ? time_zone : "UTC");
    if (!zone) {
        psk_fail(error, PSK_ERROR_INPUT,
                 "\"%s\" is not a time zone: write it as Europe/London or +05:30", time_zone);
        return NULL;
    }
    GHashTable *words = psk_word_list_load("dates.txt", error);
    if (!words)
        return NULL;
    PskCalendar *calendar = g_new(PskCalendar, 1);
    *calendar = (PskCalendar){words, g_steal_pointer(&zone)};
    return calendar;
}

void psk_calendar_free(PskCalendar *calendar)
{
    g_hash_table_unref(calendar->words);
    g_time_zone_unref(calendar->zone);
    g_free(calendar);
}

static Number read_number(const char **cursor)
{
    Number number = {0, strspn(*cursor, DIGITS)};
    for (gsize i = 0; i < MIN(number.digits, 9); i++)
        number.value = number.value * 10 + g_ascii_digit_value((*cursor)[i]);
    *cursor += number.digits;
    return number;
}

/* The number after one of `separators`, or 0 if none follows. */
static int read_after(const char **cursor, const char *separators)
{
    if (**cursor == '\0' || !strchr(separators, **cursor) || !g_ascii_isdigit((*cursor)[1]))
        return 0;
    (*cursor)++;
    return read_number(cursor).value;
}

static gboolean read_digits(const char **cursor, Parts *parts)
{
    Number number = read_number(cursor);
    if (**cursor == ':' && g_ascii_isdigit((*cursor)[1]) && !parts->has_clock) {
        parts->has_clock = parts->after_clock = TRUE;
        parts->hour = number.value;
        parts->minute = read_after(cursor, ":");
        gboolean has_seconds = **cursor == ':';
        parts->second = read_after(cursor, ":");
        read_after(cursor, has_seconds ? ".," : "");
        return TRUE;
    }
    if (parts->n_numbers == G_N_ELEMENTS(parts->numbers))
        return FALSE;
    parts->after_clock = FALSE;
    parts->numbers[parts->n_numbers++] = number;
    return TRUE;
}

/* +0530, +05:30 or -5. */
static gboolean read_offset(const char **cursor, Parts *parts)
{
    int sign = *(*cursor)++ == '-' ? -1 : 1;
    Number number = read_number(cursor);
    int hours = number.digits > 2 ? number.value / 100 : number.value;
    int minutes = number.digits > 2 ? number.value % 100 : read_after(cursor, ":");
    if (hours > 14 || minutes > 59)
        return FALSE;
    parts->has_offset = TRUE;
    parts->is_abbreviated = FALSE;
    parts->offset = sign * (hours * 3600 + minutes * 60);
    return TRUE;
}

static gboolean read_half_of_day(gboolean is_afternoon, Parts *parts)
{
    if (!parts->has_clock && parts->n_numbers > 0) {
        parts->has_clock = parts->after_clock = TRUE;
        parts->hour = parts->numbers[--parts->n_numbers].value;
    }
    if (parts->hour > 12)
        return is_afternoon;
    parts->hour = parts->hour % 12 + (is_afternoon ? 12 : 0);
    return parts->has_clock;
}

/* `meaning` is an offset, or "?" and several, or NULL. */
static gboolean read_abbreviation(const char *word, const char *meaning, Parts *parts)
{
    if (parts->has_offset)
        return TRUE;
    if (!parts->has_clock && (!meaning || *meaning == '?'))
        return FALSE;
    if (parts->abbreviation[0])
        return FALSE;
    for (gsize i = 0; word[i]; i++)
        parts->abbreviation[i] = g_ascii_toupper(word[i]);
    if (!meaning || *meaning == '?') {
        parts->offsets = meaning;
        return TRUE;
    }
    gboolean is_offset = read_offset(&meaning, parts);
    parts->is_abbreviated = TRUE;
    return is_offset;
}

static gboolean read_word(const PskCalendar *calendar, const char **cursor, Parts *parts)
{
    char word[LONGEST_WORD + 1] = "";
    for (gsize length = 0; g_ascii_isalpha(**cursor) || **cursor == '.'; (*cursor)++) {
        if (length == LONGEST_WORD)
            return FALSE;
        if (**cursor != '.')
            word[length++] = g_ascii_tolower(**cursor);
    }
    if (g_str_equal(word, "am") || g_str_equal(word, "pm"))
        return read_half_of_day(word[0] == 'p', parts);
    const char *meaning = g_hash_table_lookup(calendar->words, word);
    if (!meaning || *meaning == '+' || *meaning == '-' || *meaning == '?')
        return read_abbreviation(word, meaning, parts);
    if (g_ascii_isdigit(*meaning)) {
        gboolean is_first = parts->month == 0;
        parts->month = read_number(&meaning).value;
        parts->after_clock = FALSE;
        return is_first;
    }
    if (*meaning)
        parts->zone_name = meaning;
    return TRUE;
}

static gboolean read_parts(const PskCalendar *calendar, const char *text, Parts *parts)
{
    gboolean sound = TRUE;
    /* A remark may follow an offset: GMT+0200 (Central European Summer Time). */
    for (const char *c = text; sound && *c && !(*c == '(' && parts->has_offset);) {
        if (g_ascii_isdigit(*c))
            sound = read_digits(&c, parts);
        else if (g_ascii_isalpha(*c))
            sound = read_word(calendar, &c, parts);
        else if ((*c == '+' || *c == '-') && g_ascii_isdigit(c[1]) && parts->after_clock)
            sound = read_offset(&c, parts);
        else
            c++;
    }
    return sound;
}

/* Placeholders for "no date" are year 1 and the start of 1970. */
static gboolean take_time(GDateTime *moment, gint64 *time)
{
    if (!moment)
        return FALSE;
    *time = g_date_time_to_unix(moment);
    int year = g_date_time_get_year(moment);
    g_date_time_unref(moment);
    return year >= FIRST_YEAR && year <= LAST_YEAR && *time != 0;
}

/* Whether the abbreviation stands for the calendar's zone, in which `moment` is. */
static gboolean abbreviates(const Parts *parts, GDateTime *moment)
{
    g_autofree char *offset = parts->offsets ? g_date_time_format(moment, "%z") : NULL;
    return g_str_equal(parts->abbreviation, g_date_time_get_timezone_abbreviation(moment)) ||
           (offset && strstr(parts->offsets, offset));
}

static GDateTime *make_moment(GTimeZone *zone, const Parts *parts, int year, int month, int day)
{
    return zone ? g_date_time_new(zone, year, month, day, parts->hour, parts->minute,
                                  MIN(parts->second, 59))
                : NULL;
}

static gboolean make_time(const PskCalendar *calendar, const Parts *parts, Number year, int month,
                          int day, gint64 *time)
{
    if (year.digits == 2)
        year.value += year.value < 69 ? 2000 : 1900;
    if (parts->second > 60)
        return FALSE;
    if (parts->abbreviation[0] && (parts->is_abbreviated || !parts->has_offset)) {
        g_autoptr(GDateTime) local = make_moment(calendar->zone, parts, year.value, month, day);
        if (local && abbreviates(parts, local))
            return take_time(g_steal_pointer(&local), time);
        if (!parts->has_offset)
            return FALSE;
    }
    g_autoptr(GTimeZone) zone = parts->has_offset  ? g_time_zone_new_offset(parts->offset)
                                : parts->zone_name ? g_time_zone_new_identifier(parts->zone_name)
                                                   : g_time_zone_ref(calendar->zone);
    return take_time(make_moment(zone, parts, year.value, month, day), time);
}

static gboolean is_certain(gboolean is_date, gint64 time, PskTimestamp *timestamp)
{
    *timestamp = (PskTimestamp){PSK_EVERY_ORDER, {time, time, time}};
    return is_date;
}

static gboolean read_each_order(const PskCalendar *calendar, const Parts *parts,
                                PskTimestamp *timestamp)
{
    static const struct {
        guint year, month, day;
    } places[PSK_N_ORDERS] = {{2, 1, 0}, {2, 0, 1}, {0, 1, 2}};
    const Number *numbers = parts->numbers;
    timestamp->orders = 0;
    for (PskDateOrder order = 0; order < PSK_N_ORDERS; order++) {
        if (numbers[places[order].day].digits <= 2 && numbers[places[order].month].digits <= 2 &&
            make_time(calendar, parts, numbers[places[order].year],
                      numbers[places[order].month].value, numbers[places[order].day].value,
                      &timestamp->times[order]))
            timestamp->orders |= 1U << order;
    }
    /* 2020/05/06 is never year, day, month, and so says nothing about the rest of its column. */
    if (numbers[0].digits == 4 && timestamp->orders == 1U << PSK_ORDER_YMD)
        return is_certain(TRUE, timestamp->times[PSK_ORDER_YMD], timestamp);
    return timestamp->orders != 0;
}

static gboolean read_spelled(const PskCalendar *calendar, const Parts *parts,
                             PskTimestamp *timestamp)
{
    const Number *numbers = parts->numbers;
    gint64 time = 0;
    gboolean is_date = FALSE;
    if (parts->month && parts->n_numbers == 2) {
        guint year = numbers[0].digits == 4 ? 0 : 1;
        is_date =
            make_time(calendar, parts, numbers[year], parts->month, numbers[1 - year].value, &time);
    } else if (!parts->month && parts->n_numbers == 1 && numbers[0].digits == 8) {
        int value = numbers[0].value;
        is_date = make_time(calendar, parts, (Number){value / 10000, 4}, value / 100 % 100,
                            value % 100, &time);
        if (!is_date) {
            Parts split = *parts; /* 15052020 or 05152020 */
            split.numbers[0] = (Number){value / 1000000, 2};
            split.numbers[1] = (Number){value / 10000 % 100, 2};
            split.numbers[2] = (Number){value % 10000, 4};
            return read_each_order(calendar, &split, timestamp);
        }
    } else if (!parts->month && parts->n_numbers == 3) {
        return read_each_order(calendar, parts, timestamp);
    }
    return is_certain(is_date, time, timestamp);
}

/* 20200515105635 and 202005151056, or else Unix time in seconds or a thousandth part of them. */
static gboolean read_long_number(const PskCalendar *calendar, const char *text, gsize digits,
                                 gint64 *time)
{
    if (digits == 12 || digits == 14) {
        g_autofree char *iso = g_strdup_printf("%.8sT%.*s%s", text, (int)digits - 8, text + 8,
                                               digits == 12 ? "00" : "");
        if (take_time(g_date_time_new_from_iso8601(iso, calendar->zone), time))
            return TRUE;
    }
    if (digits > 19 || digits % 3 == 2)
        return FALSE;
    g_autofree char *seconds = g_strndup(text, 9 + digits % 3);
    return take_time(g_date_time_new_from_unix_utc(g_ascii_strtoll(seconds, NULL, 10)), time);
}

/* Of a valid time in ISO 8601. */
static PskPrecision get_iso_precision(const char *text)
{
    const char *clock = text + strcspn(text, "Tt ") + 1;
    if (!g_ascii_isdigit(clock[strspn(clock, "0:.,")]))
        return PSK_BARE_DAY;
    return strpbrk(clock, "Z+-") ? PSK_INSTANT : PSK_LOCAL_TIME;
}

static PskPrecision get_precision(const Parts *parts)
{
    if (parts->hour + parts->minute + parts->second == 0)
        return PSK_BARE_DAY;
    return parts->has_offset || parts->zone_name || parts->abbreviation[0] ? PSK_INSTANT
                                                                           : PSK_LOCAL_TIME;
}

static gboolean read_any(const PskCalendar *calendar, const char *text, Parts *parts,
                         PskTimestamp *timestamp)
{
    gint64 time = 0;
    gsize digits = strspn(text, DIGITS);
    const char *rest = text + digits;
    read_after(&rest, ".,");
    gboolean is_date;
    if (*rest == '\0' && digits > 8) {
        is_date = read_long_number(calendar, text, digits, &time);
        is_certain(is_date, time, timestamp);
        timestamp->precision = digits == 12 || digits == 14 ? PSK_LOCAL_TIME : PSK_INSTANT;
    } else if (digits >= 4 &&
               take_time(g_date_time_new_from_iso8601(text, calendar->zone), &time)) {
        is_date = is_certain(TRUE, time, timestamp);
        timestamp->precision = get_iso_precision(text);
    } else {
        is_date = read_parts(calendar, text, parts) && read_spelled(calendar, parts, timestamp);
        timestamp->precision = get_precision(parts);
    }
    return is_date;
}

gboolean psk_calendar_read(const PskCalendar *calendar, const char *text, PskTimestamp *timestamp,
                           GError **error)
{
    Parts parts = {0};
    if (strlen(text) > LONGEST_TIMESTAMP)
        return psk_fail(error, PSK_ERROR_INPUT, "its date is too long to be one");
    if (read_any(calendar, text, &parts, timestamp))
        return TRUE;
    if (!error)
        return FALSE;
    if (g_regex_match_simple("^(\\d{5}([.,]\\d+)?|\\d[.,]\\d+E\\+\\d+)$", text, G_REGEX_RAW, 0))
        return psk_fail(
            error, PSK_ERROR_INPUT,
            "\"%s\" is a spreadsheet's number; give the column a date format and save it again",
            text);
    if (parts.abbreviation[0] && !parts.has_offset)
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "the zone %s in \"%s\" is unknown or stands for several",
                        parts.abbreviation, text);
    return psk_fail(error, PSK_ERROR_INPUT,
                    "\"%s\" is not a date; write it as 2020-05-15 or 2020-05-15T10:56:35Z", text);
}

gboolean psk_timestamp_settle(const PskTimestamp *timestamp, guint orders, gint64 *time)
{
    gboolean found = FALSE;
    for (PskDateOrder order = 0; order < PSK_N_ORDERS; order++) {
        if (!(orders & timestamp->orders & 1U << order))
            continue;
        if (found && *time != timestamp->times[order])
            return FALSE;
        *time = timestamp->times[order];
        found = TRUE;
    }
    return found;
}

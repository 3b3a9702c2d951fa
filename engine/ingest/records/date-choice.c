#include "ingest/records/date-choice.h"

#include "base/date.h"
#include "base/error.h"

enum { MOST_VALUES = 16, QUARTER_HOUR = 900, HOUR = 3600, WIDEST_OFFSET = 14 * HOUR };

static const char DIGITS[] = "0123456789";

typedef struct {
    PskValue value;
    gboolean is_date;
    PskDateChoice choice; /* whose text is NULL while it is the value's own */
} Candidate;

typedef struct {
    Candidate all[MOST_VALUES];
    guint n;
} Candidates;

static void clear_candidates(Candidates *candidates)
{
    for (guint i = 0; i < candidates->n; i++)
        psk_date_choice_clear(&candidates->all[i].choice);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidates, clear_candidates)

static const char *get_text(const Candidate *candidate)
{
    return candidate->choice.text ? candidate->choice.text : candidate->value.text;
}

static gboolean is_spelled_with(const PskValue *value, const char *word)
{
    return value->name.spelling && strcasestr(value->name.spelling, word);
}

/* Takes `text`, and keeps it only if it is a date. */
static gboolean reread(Candidate *candidate, const PskCalendar *calendar, char *text,
                       GError **error)
{
    g_autofree char *taken = text;
    PskTimestamp timestamp;
    if (!psk_calendar_read(calendar, text, &timestamp, error))
        return FALSE;
    g_free(candidate->choice.text);
    candidate->choice.text = g_steal_pointer(&taken);
    candidate->choice.timestamp = timestamp;
    return TRUE;
}

/* A name such as "date_gmt" gives the zone. */
static void apply_named_zone(Candidate *candidate, const PskValue *value,
                             const PskCalendar *calendar)
{
    if (candidate->choice.timestamp.precision == PSK_LOCAL_TIME &&
        (is_spelled_with(value, "utc") || is_spelled_with(value, "gmt")))
        reread(candidate, calendar, g_strconcat(get_text(candidate), " UTC", NULL), NULL);
}

/* Dates come by tier and rank. A "time" may hold a whole date, and then ends its tier. */
static void add_values(Candidates *candidates, const PskRecord *record, PskField field,
                       const PskCalendar *calendar)
{
    PskValue value;
    for (guint cursor = 0;
         candidates->n < MOST_VALUES && psk_record_next_value(record, field, &cursor, &value);) {
        if (field == PSK_FIELD_TIME)
            value.name.tier = PSK_TIER_DOUBTFUL;
        guint place = candidates->n++;
        for (; place > 0 && candidates->all[place - 1].value.name.tier > value.name.tier; place--)
            candidates->all[place] = candidates->all[place - 1];
        Candidate *candidate = &candidates->all[place];
        *candidate = (Candidate){value, .choice.spelling = value.name.spelling};
        candidate->is_date =
            psk_calendar_read(calendar, value.text, &candidate->choice.timestamp, NULL);
        if (candidate->is_date)
            apply_named_zone(candidate, &value, calendar);
    }
}

/* A time of day as "19:30:00Z", or NULL. `is_sure` tells whether it could be nothing else. */
static char *dup_clock(const PskValue *value, gboolean *is_sure)
{
    const char *text = value->text + (*value->text == 'T');
    int digits = (int)MIN(strspn(text, DIGITS), 9);
    const char *rest = text + digits, *word = rest + strspn(rest, " ");
    *is_sure = digits > 0 && digits <= 2 && *rest == ':';
    if (*is_sure || (digits > 0 && digits <= 2 && *word && strchr("aApP", *word)))
        return g_strdup(text);
    if (value->name.field != PSK_FIELD_TIME && !is_spelled_with(value, "time"))
        return NULL;
    /* 19.30 and 19h30, but not the day 15.05.20. */
    if (digits > 0 && digits <= 2 && (*rest == '.' || *rest == 'h') &&
        strspn(rest + 1, DIGITS) == 2 && rest[3] != '.')
        return g_strdup_printf("%.*s:%s", digits, text, rest + 1);
    /* A spreadsheet drops the zero of 0930. */
    if (digits == 3 || digits == 4)
        return g_strdup_printf("%.*s:%s", digits - 2, text, rest - 2);
    if (digits == 5 || digits == 6)
        return g_strdup_printf("%.*s:%.2s:%s", digits - 4, text, rest - 4, rest - 2);
    return NULL;
}

/* The day without the "00:00:00" that may follow it. */
static char *dup_day(const char *text)
{
    const char *end = strchr(text, ':');
    while (end && end > text && g_ascii_isdigit(end[-1]))
        end--;
    if (end && end > text && end[-1] == 'T')
        end--;
    return g_strndup(text, end ? (gsize)(end - text) : strlen(text));
}

/* Fails where a value is plainly a time of day, but not one that can be read. */
static gboolean add_clock(Candidate *day, const Candidates *candidates, const PskCalendar *calendar,
                          GError **error)
{
    for (const Candidate *other = candidates->all; other < candidates->all + candidates->n;
         other++) {
        gboolean is_sure = FALSE;
        g_autofree char *clock = other->is_date || other->value.name.tier == PSK_TIER_LAST
                                     ? NULL
                                     : dup_clock(&other->value, &is_sure);
        if (!clock)
            continue;
        g_autofree char *text = dup_day(get_text(day));
        if (reread(day, calendar, g_strconcat(text, " ", clock, NULL), is_sure ? error : NULL)) {
            day->choice.clock_spelling = other->value.name.spelling;
            apply_named_zone(day, &other->value, calendar);
            return TRUE;
        }
        if (is_sure)
            return FALSE;
    }
    return TRUE;
}

/* Whether two readings that are `later` seconds apart can be the same moment. */
static gboolean agree(const Candidate *rough, const Candidate *exact, gint64 later)
{
    if (rough->choice.timestamp.precision != PSK_BARE_DAY) {
        gint64 beyond_offset = (later % QUARTER_HOUR + QUARTER_HOUR) % QUARTER_HOUR;
        return ABS(later) <= WIDEST_OFFSET && beyond_offset < 60;
    }
    /* The day may be a local one. But a worse name may hold the next day's crawl. */
    if (exact->value.name.tier <= rough->value.name.tier)
        return later >= -WIDEST_OFFSET && later < PSK_SECONDS_PER_DAY + WIDEST_OFFSET;
    return (later >= 0 && later < PSK_SECONDS_PER_DAY) ||
           strncmp(get_text(rough), get_text(exact), strlen("2020-05-15")) == 0;
}

static gboolean are_same_moment(const Candidate *first, const Candidate *second)
{
    gboolean is_rougher = first->choice.timestamp.precision <= second->choice.timestamp.precision;
    const Candidate *rough = is_rougher ? first : second, *exact = is_rougher ? second : first;
    const PskTimestamp *from = &rough->choice.timestamp, *to = &exact->choice.timestamp;
    for (PskDateOrder order = 0; order < PSK_N_ORDERS; order++) {
        if (from->orders & to->orders & 1U << order &&
            agree(rough, exact, to->times[order] - from->times[order]))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_better(const Candidate *other, const Candidate *best)
{
    const PskTimestamp *new = &other->choice.timestamp, *old = &best->choice.timestamp;
    if (other->value.name.tier == PSK_TIER_LAST)
        return FALSE;
    if (are_same_moment(best, other))
        return new->precision > old->precision;
    return best->value.name.tier == PSK_TIER_DOUBTFUL &&
           other->value.name.field != PSK_FIELD_TIME &&
           (new->orders & old->orders) == PSK_EVERY_ORDER && new->times[0] < old->times[0];
}

/* The time of a change or of a crawl never stands in for a date that cannot be read. */
static Candidate *find_first_date(Candidates *candidates)
{
    gboolean has_better_name = candidates->all[0].value.name.tier < PSK_TIER_LAST;
    for (Candidate *one = candidates->all; one < candidates->all + candidates->n; one++) {
        gboolean is_sure;
        if (one->is_date)
            return one->value.name.tier == PSK_TIER_LAST && has_better_name ? NULL : one;
        g_autofree char *clock = dup_clock(&one->value, &is_sure);
        if (one == candidates->all)
            has_better_name = has_better_name && !clock && one->value.name.field != PSK_FIELD_TIME;
    }
    return NULL;
}

/* Whether the best name holds a day and a time of day that cannot be read. */
static gboolean has_unread_time(const Candidates *candidates)
{
    const Candidate *first = candidates->all;
    const char *colon = strchr(first->value.text, ':');
    return !first->is_date && colon && colon - first->value.text > (gssize)strlen("T19");
}

gboolean psk_record_choose_date(const PskRecord *record, const PskCalendar *calendar,
                                PskDateChoice *choice, GError **error)
{
    g_auto(Candidates) candidates;
    candidates.n = 0;
    *choice = (PskDateChoice){0};
    add_values(&candidates, record, PSK_FIELD_DATE, calendar);
    add_values(&candidates, record, PSK_FIELD_TIME, calendar);
    if (candidates.n == 0)
        return psk_fail(error, PSK_ERROR_INPUT, "it has no date");
    Candidate *best = find_first_date(&candidates);
    choice->text = g_strdup(get_text(best ? best : candidates.all));
    if (!best)
        return psk_calendar_read(calendar, choice->text, &choice->timestamp, error);
    /* A date that the user has named, or that the format fixes, stands. */
    for (Candidate *other = best + 1;
         best->value.name.is_guess && other < candidates.all + candidates.n; other++) {
        if (other->is_date && is_better(other, best))
            best = other;
    }
    if (best->choice.timestamp.precision == PSK_BARE_DAY &&
        !add_clock(best, &candidates, calendar, error))
        return FALSE;
    const char *zone = record->values[PSK_FIELD_ZONE];
    if (zone && best->choice.clock_spelling && best->choice.timestamp.precision != PSK_INSTANT)
        reread(best, calendar, g_strconcat(get_text(best), " ", zone, NULL), NULL);
    /* A time whose zone is unknown must not come back in under another name, as if it were UTC. */
    if (has_unread_time(&candidates) && best->choice.timestamp.precision == PSK_LOCAL_TIME) {
        g_free(choice->text);
        choice->text = g_strdup(get_text(candidates.all));
        return psk_calendar_read(calendar, choice->text, &choice->timestamp, error);
    }
    g_free(choice->text);
    *choice = best->choice;
    choice->text = g_strdup(get_text(best));
    return TRUE;
}

#include "query/series.h"

#include "query/matcher.h"
#include "query/state.h"
#include "store/days.h"

const char *psk_step_get_name(PskStep step)
{
    return step == PSK_STEP_DAY ? "day" : step == PSK_STEP_HOUR ? "hour" : "week";
}

PskDate psk_date_get_monday(PskDate date)
{
    enum { FIRST_MONDAY = 4 };
    int past = (date - FIRST_MONDAY) % PSK_DAYS_PER_WEEK;
    return date - (past < 0 ? past + PSK_DAYS_PER_WEEK : past);
}

typedef struct {
    PskMatcher *matcher;
    PskStep step;
    PskBounds bounds;
    GArray *points; /* PskSeriesPoint: the days so far, with those before the scope */
    GArray *series;
    PskMap *outlets; /* of a point of the series and an outlet */
} Counting;

static void count_article(Counting *counting, const PskMatches *matches, guint32 article,
                          PskTally *tally, guint64 point)
{
    guint64 outlet = psk_day_index_get_outlet(matches->index, article);
    tally->articles++;
    tally->outlets += psk_map_add(counting->outlets, psk_hash_join(point, outlet));
}

static guint get_hour(const PskDay *day, guint32 article)
{
    gint64 seconds = article < day->n_readings ? day->readings[article].published -
                                                     (gint64)day->date * PSK_SECONDS_PER_DAY
                                               : 0;
    return CLAMP(seconds / PSK_SECONDS_PER_HOUR, 0, PSK_HOURS_PER_DAY - 1);
}

static gboolean add_hours(Counting *counting, PskMatches *matches, GError **error)
{
    if (!psk_matcher_load_day(counting->matcher, matches, error))
        return FALSE;
    PskSeriesDay hours[PSK_HOURS_PER_DAY] = {0};
    for (guint i = 0; i < matches->articles->len; i++) {
        guint32 article = g_array_index(matches->articles, guint32, i);
        guint hour = get_hour(matches->day, article);
        count_article(counting, matches, article, &hours[hour].tally, counting->series->len + hour);
    }
    g_autoptr(GArray) all = psk_matcher_list_all(counting->matcher, matches);
    for (guint i = 0; i < all->len; i++)
        hours[get_hour(matches->day, g_array_index(all, guint32, i))].tally.total++;
    for (guint hour = 0; hour < PSK_HOURS_PER_DAY; hour++) {
        hours[hour].date = matches->day->date;
        hours[hour].hour = hour;
        /* A later version of an article may match where the one in the total does not. */
        hours[hour].tally.total = MAX(hours[hour].tally.total, hours[hour].tally.articles);
    }
    g_array_append_vals(counting->series, hours, PSK_HOURS_PER_DAY);
    return TRUE;
}

static PskSeriesDay judge_day(Counting *counting, const PskMatches *matches)
{
    PskSeriesPoint point = {matches->index->date, {.total = matches->total}};
    guint64 key = G_MAXUINT64 - counting->points->len; /* apart from those of weeks */
    for (guint i = 0; i < matches->articles->len; i++)
        count_article(counting, matches, g_array_index(matches->articles, guint32, i), &point.tally,
                      key);
    g_array_append_val(counting->points, point);
    const PskSeriesPoint *points = &g_array_index(counting->points, PskSeriesPoint, 0);
    guint at = counting->points->len - 1;
    return (PskSeriesDay){point.date, point.tally,
                          psk_matcher_has_outlets(counting->matcher)
                              ? psk_spike_measure_own(points, at)
                              : psk_spike_measure(points, at)};
}

/* A week has a usual level only if each of its days has. */
static void add_to_week(Counting *counting, const PskMatches *matches, const PskSeriesDay *day)
{
    GArray *weeks = counting->series;
    PskDate monday = psk_date_get_monday(day->date);
    if (weeks->len == 0 || g_array_index(weeks, PskSeriesDay, weeks->len - 1).date != monday)
        g_array_append_vals(weeks, &(PskSeriesDay){monday, .spike.has_history = TRUE}, 1);
    PskSeriesDay *week = &g_array_index(weeks, PskSeriesDay, weeks->len - 1);
    for (guint i = 0; i < matches->articles->len; i++)
        count_article(counting, matches, g_array_index(matches->articles, guint32, i), &week->tally,
                      weeks->len);
    week->tally.total += day->tally.total;
    week->spike.has_history = week->spike.has_history && day->spike.has_history;
    week->spike.expected += day->spike.expected;
    week->spike.score = MAX(week->spike.score, day->spike.score);
    week->spike.is_spike |= day->spike.is_spike;
    guint n = counting->points->len;
    week->spike.is_thin =
        monday < counting->bounds.from || n < PSK_DAYS_PER_WEEK ||
        g_array_index(counting->points, PskSeriesPoint, n - PSK_DAYS_PER_WEEK).date != monday;
}

static gboolean add_day(Counting *counting, PskDate date, GError **error)
{
    g_auto(PskMatches) matches = {0};
    if (!psk_matcher_find(counting->matcher, date, &matches, error))
        return FALSE;
    if (matches.total == 0)
        return TRUE;
    if (counting->step == PSK_STEP_HOUR)
        return add_hours(counting, &matches, error);
    PskSeriesDay day = judge_day(counting, &matches);
    if (date >= counting->bounds.from && counting->step == PSK_STEP_WEEK)
        add_to_week(counting, &matches, &day);
    else if (date >= counting->bounds.from)
        g_array_append_val(counting->series, day);
    return TRUE;
}

GArray *psk_query_count_subject(PskQuery *query, const PskSubject *subject, const PskScope *scope,
                                PskStep step, const PskTask *task, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    g_autoptr(PskMatcher) matcher =
        hold ? psk_matcher_new(query, subject, scope ? scope->outlet : NULL, error) : NULL;
    g_autoptr(GArray) days = matcher ? psk_store_list_days(query->store, error) : NULL;
    if (!days)
        return NULL;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PskSeriesPoint));
    g_autoptr(GArray) series = g_array_new(FALSE, FALSE, sizeof(PskSeriesDay));
    g_autoptr(PskMap) outlets = psk_map_new(0);
    Counting counting = {matcher, step, {0}, points, series, outlets};
    PskScope period = scope ? *scope : (PskScope){0};
    period.outlet = NULL;
    if (!psk_query_resolve_scope(query, &period, &counting.bounds, error))
        return NULL;
    PskDate first = counting.bounds.from - (step == PSK_STEP_HOUR ? 0 : PSK_HISTORY_DAYS);
    for (guint i = 0; i < days->len; i++) {
        PskDate date = g_array_index(days, PskDayStamp, i).date;
        if (date >= first && date <= counting.bounds.to &&
            (!psk_task_check(task, error) || !add_day(&counting, date, error)))
            return NULL;
    }
    return g_steal_pointer(&series);
}

GArray *psk_query_load_series(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, GError **error)
{
    return psk_query_count_subject(query, &(PskSubject){{first, second}}, scope, PSK_STEP_DAY, NULL,
                                   error);
}

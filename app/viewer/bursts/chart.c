#include "bursts/chart.h"

#include "document/edits.h"
#include "query/series.h"
#include "query/stories.h"
#include "release/output/lists.h"
#include "release/release.h"
#include "widgets/format.h"
#include "widgets/view.h"

#include <glib/gi18n.h>
#include <math.h>

enum { FEWEST_POINTS = 4, FEWEST_DAYS_AT_HOME = 15, LONGEST_HEADLINE = 60 };

/* More hours than these cannot be told apart in a window. */
enum { MOST_DAYS_OF_HOURS = 14, DAYS_BEFORE = 2, DAYS_OF_HOURS_AT_HOME = 4 };

GVariant *psk_wanted_pack(const PskWanted *wanted)
{
    return psk_subject_pack(&wanted->subject, wanted->takes_cluster);
}

PskWanted psk_wanted_unpack(GVariant *variant)
{
    PskWanted wanted = {0};
    PskSubject *subject = &wanted.subject;
    g_variant_get(variant, "(&s&st&sb&s)", &subject->names[0], &subject->names[1], &subject->story,
                  &subject->predicate, &wanted.takes_cluster, &subject->outlets);
    return wanted;
}

char *psk_dup_alternatives(const char *typed)
{
    g_auto(GStrv) parts = g_regex_split_simple("(?<=\\S)\\s+or\\s+", typed, G_REGEX_CASELESS, 0);
    return g_strstrip(g_strjoinv(" OR ", parts));
}

GStrv psk_split_names(const char *typed)
{
    g_autofree char *text = psk_dup_alternatives(typed);
    g_auto(GStrv) parts = g_regex_split_simple("\\s\\+\\s*|\\+(?=\\w)|,(?!\\d)", text, 0, 0);
    GStrv names = g_new0(char *, 3);
    names[0] = g_strstrip(g_strdup(parts[0] ? parts[0] : ""));
    names[1] = parts[0] && parts[1] ? g_strstrip(g_strdup(parts[1])) : NULL;
    return names;
}

static char *dup_topic(const PskSubject *subject, const PskStory *story, PskArena *arena)
{
    g_autofree char *names = psk_dup_names(subject->names);
    GString *topic = g_string_new(NULL);
    if (story->id) {
        const char *headline =
            psk_title_trim_outlet(story->headline, story->headline_outlet, arena);
        glong length = g_utf8_strlen(headline, -1);
        g_autofree char *start = g_utf8_substring(headline, 0, MIN(length, LONGEST_HEADLINE));
        g_string_printf(topic, length > LONGEST_HEADLINE ? _("“%s…”") : _("“%s”"), start);
    }
    g_string_append_printf(topic, "%s%s", topic->len && *names ? " + " : "", names);
    if (*subject->predicate)
        g_string_append_printf(topic, "%s%s", topic->len ? ": " : "", subject->predicate);
    if (subject->paraphrases)
        g_string_append(topic, _(" and its paraphrases"));
    return g_string_free(topic, FALSE);
}

/* Adds the series unless it is to be left out. Its story's days are added to `stories`. */
static gboolean add_subject(PskRequest *request, PskWanted wanted, PskScope *stories,
                            GError **error)
{
    PskChart *chart = request->data;
    PskSubject subject = wanted.subject;
    PskStory story;
    const char *hidden = psk_query_find_hidden(request->query, &subject);
    if (!psk_query_find_story(request->query, subject.story, request->arena, &story, error))
        return FALSE;
    if (hidden || story.id != subject.story) {
        PskCorrection correction = {PSK_CORRECTION_HIDE_ENTITY, hidden, ""};
        chart->left_out =
            hidden ? psk_request_keep(request, psk_correction_describe(&correction), g_free)
                   : _("That story is no longer in the project.");
        return TRUE;
    }
    psk_query_choose_names(request->query, &subject, request->arena);
    if (wanted.takes_cluster &&
        !psk_query_add_cluster(request->query, &subject, PSK_DEFAULT_MIN_CONFIDENCE, request->arena,
                               error))
        return FALSE;
    if (!*subject.outlets && chart->scope.outlet)
        subject.outlets = chart->scope.outlet;
    if (story.id) {
        stories->from = stories->from ? MIN(stories->from, story.first_day) : story.first_day;
        stories->to = MAX(stories->to, story.last_day);
    }
    guint i = chart->n_series++;
    chart->wanted[i] = wanted;
    chart->subjects[i] = subject;
    chart->topics[i] =
        psk_request_keep(request, dup_topic(&subject, &story, request->arena), g_free);
    return TRUE;
}

gboolean psk_chart_has_outlets(const PskChart *chart)
{
    for (guint i = 0; i < chart->n_series; i++)
        if (*chart->subjects[i].outlets)
            return TRUE;
    return FALSE;
}

static const char *name_outlets(const PskChart *chart, guint series)
{
    return *chart->subjects[series].outlets ? chart->subjects[series].outlets : _("All outlets");
}

static gboolean count(PskRequest *request, guint series, const PskScope *days, GError **error)
{
    PskChart *chart = request->data;
    const PskSubject *subject = &chart->subjects[series];
    GArray *points =
        psk_query_count_subject(request->query, subject, days, chart->step, &request->task, error);
    if (!psk_request_keep_array(request, points))
        return FALSE;
    char *name = g_strconcat(chart->topics[series], psk_chart_has_outlets(chart) ? " · " : NULL,
                             name_outlets(chart, series), NULL);
    chart->series[series] = (PskPlotSeries){psk_request_keep(request, name, g_free),
                                            (const PskSeriesDay *)points->data, points->len};
    return TRUE;
}

/* The days around the chart's own that no long gap parts from it. */
static PskScope find_stretch(const PskChart *chart)
{
    const PskPlotSeries *series = &chart->series[chart->selected];
    PskScope stretch = {0};
    for (guint i = 1; i < series->n_days; i++) {
        PskDate before = series->days[i - 1].date, after = series->days[i].date;
        if (after - before > PSK_HISTORY_DAYS && after <= chart->day)
            stretch.from = after;
        else if (after - before > PSK_HISTORY_DAYS && !stretch.to)
            stretch.to = before + psk_step_count_days(chart->step) - 1;
    }
    return stretch;
}

static PskScope choose_hours(const PskChart *chart)
{
    PskScope days = chart->home;
    PskDate from = chart->day - DAYS_BEFORE;
    if (days.to)
        from = MIN(from, days.to - MOST_DAYS_OF_HOURS + 1);
    from = days.from ? MAX(from, days.from) : from;
    PskDate to = from + MOST_DAYS_OF_HOURS - 1;
    return (PskScope){from, days.to ? MIN(to, days.to) : to};
}

gboolean psk_chart_load(PskRequest *request, GError **error)
{
    PskChart *chart = request->data;
    g_autoptr(PskHold) hold = psk_hold_new(request->query, error);
    PskScope stories = {0};
    guint n_wanted = chart->n_series;
    chart->n_series = 0;
    for (guint i = 0; hold && i < n_wanted; i++)
        if (!add_subject(request, chart->wanted[i], &stories, error))
            return FALSE;
    if (!hold || chart->n_series == 0)
        return hold != NULL;
    chart->selected = MIN(chart->selected, chart->n_series - 1);

    /* Which hours to load follows from the selected series by the day. */
    PskStep step = chart->step;
    chart->step = step == PSK_STEP_HOUR ? PSK_STEP_DAY : step;
    if (!count(request, chart->selected, NULL, error))
        return FALSE;
    const PskSeriesDay *peak = psk_chart_find_point(chart, chart->selected, 0, -1);
    chart->day = chart->day || !peak ? chart->day : peak->date;
    chart->home = chart->scope.from || chart->scope.to     ? chart->scope
                  : chart->subjects[chart->selected].story ? stories
                                                           : find_stretch(chart);
    chart->step = step;
    if (step == PSK_STEP_HOUR)
        chart->home = choose_hours(chart);
    for (guint i = 0; i < chart->n_series; i++)
        if ((step == PSK_STEP_HOUR || i != chart->selected) &&
            !count(request, i, step == PSK_STEP_HOUR ? &chart->home : NULL, error))
            return FALSE;
    return TRUE;
}

static gboolean is_higher(const PskSeriesDay *day, const PskSeriesDay *other)
{
    if (day->spike.is_spike != other->spike.is_spike)
        return day->spike.is_spike;
    return day->spike.is_spike ? day->spike.score > other->spike.score
                               : day->tally.articles > other->tally.articles;
}

const PskSeriesDay *psk_chart_find_point(const PskChart *chart, guint series, PskDate day, int hour)
{
    const PskSeriesDay *best = NULL;
    for (guint i = 0; i < chart->series[series].n_days; i++) {
        const PskSeriesDay *point = &chart->series[series].days[i];
        PskDate last = point->date + psk_step_count_days(chart->step) - 1;
        PskScope days = day ? (PskScope){day, day} : chart->scope;
        if ((!days.from || last >= days.from) && (!days.to || point->date <= days.to) &&
            (hour < 0 || chart->step != PSK_STEP_HOUR || point->hour == (guint)hour) &&
            (!best || is_higher(point, best)))
            best = point;
    }
    return best;
}

static PskPeriod get_extent(const PskChart *chart)
{
    PskPeriod extent = {INFINITY, -INFINITY};
    for (guint i = 0; i < chart->n_series; i++) {
        const PskPlotSeries *series = &chart->series[i];
        if (series->n_days == 0)
            continue;
        extent.from = MIN(extent.from, series->days[0].date - 0.5);
        extent.to = MAX(extent.to, series->days[series->n_days - 1].date +
                                       psk_step_count_days(chart->step) - 0.5);
    }
    return extent.from < extent.to ? extent : (PskPeriod){0};
}

static PskPeriod fit(const PskChart *chart, PskPeriod window, double fewest_days)
{
    PskPeriod extent = get_extent(chart);
    double span = MIN(MAX(window.to - window.from, fewest_days), extent.to - extent.from);
    double from = CLAMP((window.from + window.to - span) / 2, extent.from, extent.to - span);
    return (PskPeriod){from, from + span};
}

static double get_fewest_days(const PskChart *chart)
{
    return chart->step == PSK_STEP_HOUR ? 0.5 : FEWEST_POINTS * psk_step_count_days(chart->step);
}

PskPeriod psk_chart_fit(const PskChart *chart, PskPeriod window)
{
    return fit(chart, window, get_fewest_days(chart));
}

PskPeriod psk_chart_get_home(const PskChart *chart)
{
    PskPeriod window = get_extent(chart);
    gboolean is_weekly = chart->step == PSK_STEP_WEEK;
    if (chart->home.from)
        window.from = (is_weekly ? psk_date_get_monday(chart->home.from) : chart->home.from) - 0.5;
    if (chart->home.to)
        window.to = is_weekly ? psk_date_get_monday(chart->home.to) + PSK_DAYS_PER_WEEK - 0.5
                              : chart->home.to + 0.5;
    if (chart->step == PSK_STEP_HOUR && !(chart->scope.from && chart->scope.to))
        window = (PskPeriod){chart->day - 1.5, chart->day - 1.5 + DAYS_OF_HOURS_AT_HOME};
    if (chart->step == PSK_STEP_HOUR)
        return psk_chart_fit(chart, window);
    return fit(chart, window, MAX(FEWEST_DAYS_AT_HOME, get_fewest_days(chart)));
}

static gboolean is_shown(const PskChart *chart, const PskSeriesDay *point, PskPeriod window)
{
    double at = psk_series_day_locate(point, chart->step);
    return at >= window.from && at <= window.to;
}

void psk_chart_tabulate(const PskChart *chart, PskPeriod window, GString *table)
{
    psk_tsv_append_series_header(table);
    for (guint series = 0; series < chart->n_series; series++)
        for (guint i = 0; i < chart->series[series].n_days; i++)
            if (is_shown(chart, &chart->series[series].days[i], window))
                psk_tsv_append_point(table, &chart->subjects[series], chart->step,
                                     &chart->series[series].days[i]);
}

void psk_chart_shorten_names(const PskChart *chart, PskPlotSeries *series)
{
    for (guint i = 1; i < chart->n_series; i++)
        if (!g_str_equal(chart->topics[i], chart->topics[0]))
            return;
    for (guint i = 0; i < chart->n_series && psk_chart_has_outlets(chart); i++)
        series[i].name = name_outlets(chart, i);
}

/* Each once, parted by commas. */
static const char *join_distinct(const char *const *texts, guint n, PskArena *arena)
{
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    for (guint i = 0; i < n; i++)
        if (!g_ptr_array_find_with_equal_func(distinct, texts[i], g_str_equal, NULL))
            g_ptr_array_add(distinct, (gpointer)texts[i]);
    g_ptr_array_add(distinct, NULL);
    g_autofree char *joined = g_strjoinv(", ", (char **)distinct->pdata);
    return psk_arena_string(arena, joined, -1);
}

void psk_chart_fill_caption(const PskChart *chart, PskPeriod window, PskCaption *caption,
                            PskArena *arena)
{
    const char *outlets[PSK_N_SERIES_ROLES];
    PskDate first = PSK_LAST_DATE, last = PSK_FIRST_DATE;
    for (guint series = 0; series < chart->n_series; series++) {
        outlets[series] = name_outlets(chart, series);
        for (guint i = 0; i < chart->series[series].n_days; i++) {
            const PskSeriesDay *point = &chart->series[series].days[i];
            if (is_shown(chart, point, window)) {
                first = MIN(first, point->date);
                last = MAX(last, point->date + psk_step_count_days(chart->step) - 1);
            }
        }
    }
    g_autofree char *title =
        g_strdup_printf(_("Coverage of %s"), join_distinct(chart->topics, chart->n_series, arena));
    caption->title = psk_arena_string(arena, title, -1);
    caption->outlets =
        psk_chart_has_outlets(chart) ? join_distinct(outlets, chart->n_series, arena) : NULL;
    if (first <= last) {
        caption->first_day = first;
        caption->last_day = last;
    }
}

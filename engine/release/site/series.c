#include "release/site/series.h"

#include "draw/series-plot.h"
#include "release/site/figures.h"

#include <math.h>

enum { DAYS_BEFORE = 28, DAYS_AFTER = 14 };

/* An entity's plot runs this far past its first and its last event or burst. Its ends are rounded
 * outward, so that many plots have the same days. */
enum { ENTITY_MARGIN = 90, ENTITY_ROUNDING = 30 };

enum { PLOT_HEIGHT = 290, MOST_DATE_TICKS = 7, MOST_COUNT_TICKS = 4 };

/* Leaves room above the highest point for a spike's mark. */
#define HEADROOM 1.08

typedef struct {
    const char *name;
    const PskCountedSeries *series;
} Line;

static void append_window_key(GString *text, PskDayRange range)
{
    psk_calls_printf(text, "x-%d-%d", (int)range.first, (int)range.end);
}

/* JSON: the date and the total of each day with those before the plot, the number of those before,
 * and the date and the words of each tick. */
static void add_window(PskSite *site, PskDayRange range)
{
    g_autoptr(GString) key = g_string_new(NULL);
    append_window_key(key, range);
    if (range.first == range.end || g_hash_table_contains(site->by_key, key->str))
        return;
    g_autoptr(GString) text = g_string_new("[[");
    for (guint i = range.history; i < range.end; i++) {
        const PskSeriesPoint *day = psk_series_table_get_day(site->series, i);
        psk_calls_printf(text, "%s[%d,%d]", i > range.history ? "," : "", day->date,
                         (int)day->tally.total);
    }
    psk_calls_printf(text, "],%d,[", (int)(range.first - range.history));
    PskDateUnit unit;
    g_autoptr(GArray) ticks = psk_choose_dates(
        psk_series_table_get_day(site->series, range.first)->date,
        psk_series_table_get_day(site->series, range.end - 1)->date, MOST_DATE_TICKS, &unit);
    for (guint i = 0; i < ticks->len; i++) {
        PskDate date = g_array_index(ticks, PskDate, i);
        psk_calls_printf(text, "%s[%d,\"%s\"]", i > 0 ? "," : "", date,
                         psk_format_tick(&(PskCanvas){0}, date, unit).text);
    }
    psk_site_add_table(site, key->str, g_string_append(text, "]]"));
}

/* Days that were parsed after the mine are no part of the release. */
static PskDayRange find_days(const PskSite *site, PskDate from, PskDate to)
{
    const PskProvenance *corpus = &site->release->summary->provenance;
    return psk_series_table_find_days(site->series, MAX(from, corpus->first_day),
                                      MIN(to, corpus->last_day));
}

static PskDate round_down(PskDate date)
{
    return (PskDate)floor((double)date / ENTITY_ROUNDING) * ENTITY_ROUNDING;
}

gboolean psk_site_count_series(PskSite *site, GError **error)
{
    site->series = psk_series_table_new(site->release->query, error);
    if (!site->series)
        return FALSE;
    const GPtrArray *entities = site->entries[PSK_ENTRY_ENTITY];
    for (guint i = 0; i < entities->len; i++) {
        PskSiteEntity *entity = entities->pdata[i];
        PskDayRange range =
            find_days(site, round_down(entity->first_day - ENTITY_MARGIN),
                      round_down(entity->last_day + ENTITY_MARGIN) + ENTITY_ROUNDING);
        entity->series = psk_series_table_add(site->series, entity->name, NULL, range);
    }
    guint n_events = site->release->evidence->n_events;
    for (PskSiteEvent *event = site->events; event < site->events + n_events; event++) {
        const PskEventHead *head = &event->cited->head;
        event->days = find_days(site, head->day - DAYS_BEFORE, head->day + DAYS_AFTER);
        if (event->entities[1])
            event->joint_series =
                psk_series_table_add(site->series, head->args[0], head->args[1], event->days);
    }
    if (!psk_series_table_count(site->series, site->task, error))
        return FALSE;
    for (guint i = 0; i < entities->len; i++)
        add_window(site, ((const PskSiteEntity *)entities->pdata[i])->series->range);
    for (guint i = 0; i < n_events; i++)
        add_window(site, site->events[i].days);
    return TRUE;
}

static const PskDayCount *get_count(const PskCountedSeries *series, guint day)
{
    return &series->counts[day - series->range.history];
}

/* A comma ends each day. A zero is left out, and a spike has a "!". */
static void append_counts(GString *calls, const PskCountedSeries *series, PskDayRange range)
{
    for (guint day = range.history; day < range.end; day++) {
        const PskDayCount *count = get_count(series, day);
        if (count->articles > 0)
            psk_calls_append_integer(calls, count->articles);
        if (count->is_spike && day >= range.first)
            g_string_append_c(calls, '!');
        g_string_append_c(calls, ',');
    }
}

static void append_numbers(GString *calls, const Line *lines, guint n_lines, PskDayRange range,
                           const PskEventHead *marked)
{
    guint highest = 1;
    for (guint i = 0; i < n_lines; i++)
        for (guint day = range.first; day < range.end; day++)
            highest = MAX(highest, (guint)get_count(lines[i].series, day)->articles);
    double step = MAX(psk_choose_step(HEADROOM * highest, MOST_COUNT_TICKS), 1);
    append_window_key(g_string_append(calls, "{series|"), range);
    psk_calls_printf(calls, "|%d|%d|", (int)step, (int)(ceil(HEADROOM * highest / step) * step));
    if (marked)
        psk_calls_printf(calls, "%d %d", marked->day, marked->last_day);
    g_string_append_c(calls, '|');
    for (guint i = 0; i < n_lines; i++) {
        psk_calls_printf(calls, "{line|%s|", lines[i].name);
        append_counts(calls, lines[i].series, range);
        g_string_append_c(calls, '}');
    }
    g_string_append_c(calls, '}');
}

static PskScene *draw_series(gconstpointer plot, const PskCanvas *canvas)
{
    return psk_draw_series(plot, canvas);
}

static void append_drawing(GString *calls, const PskSite *site, const Line *lines, guint n_lines,
                           PskDayRange range, const PskEventHead *marked)
{
    g_autoptr(GPtrArray) arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree PskPlotSeries *series = g_new(PskPlotSeries, n_lines);
    for (guint i = 0; i < n_lines; i++) {
        GArray *days = psk_series_table_list_days(site->series, lines[i].series, range);
        g_ptr_array_add(arrays, days);
        series[i] = (PskPlotSeries){lines[i].name, (const PskSeriesDay *)days->data, days->len};
    }
    PskSeriesPlot plot = {series, n_lines};
    if (marked)
        plot.selected = (PskTarget){PSK_TARGET_DAY, marked->day};
    plot.selects_next_day = marked && marked->last_day > marked->day;
    psk_calls_append_plot(calls, draw_series, &plot, PLOT_HEIGHT, FALSE);
}

/* A name without a word to look for has no line. */
static void write_lines(const PskWriter *writer, GString *calls, Line *lines, guint n_given,
                        PskDayRange range, const PskEventHead *marked)
{
    guint n_lines = 0;
    for (guint i = 0; i < n_given; i++)
        if (lines[i].series->counts)
            lines[n_lines++] = lines[i];
    if (n_lines == 0 || range.first == range.end)
        return;
    if (psk_writer_is_plain(writer))
        append_drawing(calls, writer->site, lines, n_lines, range, marked);
    else
        append_numbers(calls, lines, n_lines, range, marked);
}

void psk_write_event_series(const PskWriter *writer, GString *calls, const PskSiteEvent *event)
{
    const PskEventHead *head = &event->cited->head;
    Line lines[] = {{head->args[0], event->entities[0] ? event->entities[0]->series : NULL},
                    {head->args[1], event->entities[1] ? event->entities[1]->series : NULL},
                    {"both", event->joint_series}};
    if (event->entities[0])
        write_lines(writer, calls, lines, event->entities[1] ? 3 : 1, event->days, head);
}

void psk_write_entity_series(const PskWriter *writer, GString *calls, const PskSiteEntity *entity)
{
    write_lines(writer, calls, &(Line){entity->name, entity->series}, 1, entity->series->range,
                NULL);
}

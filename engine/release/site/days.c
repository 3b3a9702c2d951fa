/* A page for each day with its bursts and events, and the calendar that leads to them. */
#include "query/corpus.h"
#include "query/series.h"
#include "release/site/figures.h"
#include "release/site/sections.h"

enum { NAMES_IN_CALENDAR = 5 };

static void add_burst_row(PskSite *site, PskSiteRows *rows, const GString *names,
                          const PskBurst *burst, gboolean is_dated)
{
    GString *calls = psk_site_add_row(site, rows, PSK_MOST_ACTIVITY_ROWS);
    if (!calls)
        return;
    psk_calls_printf(calls, "{burst|%p|%u|%.1f|%u", names, burst->n_articles, burst->expected,
                     burst->n_outlets);
    if (is_dated)
        psk_calls_printf(calls, "|%s|%s", psk_date_format(burst->day).text,
                         psk_calls_date(burst->day).text);
    g_string_append_c(calls, '}');
}

static void list_burst(PskSite *site, const PskBurst *burst)
{
    guint n_names = *burst->names[1] ? 2 : 1;
    PskEntityEntry *entities[2] = {NULL};
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < n_names; i++) {
        entities[i] = psk_site_get_entity(site, burst->names[i]);
        psk_calls_append_entity(g_string_append(names, i > 0 ? " + " : ""), entities[i],
                                burst->names[i]);
    }
    for (guint i = 0; i < n_names && (i == 0 || entities[i] != entities[0]); i++) {
        add_burst_row(site, &entities[i]->activity.bursts, names, burst, TRUE);
        entities[i]->n_articles += burst->n_articles;
    }
    PskDayEntry *day = psk_map_get(site->days, burst->day);
    add_burst_row(site, &day->activity.bursts, names, burst, FALSE);
    GString *calendar =
        n_names == 1 ? psk_site_add_row(site, &day->names, NAMES_IN_CALENDAR) : NULL;
    if (calendar)
        psk_calls_printf(calendar, "{chip|%s}", burst->names[0]);
}

static void append_day_link(GString *calls, const GArray *days, guint i)
{
    if (i >= days->len) {
        g_string_append(calls, "||");
        return;
    }
    PskDate date = g_array_index(days, PskCorpusDay, i).date;
    psk_calls_printf(calls, "|%s|%s", psk_date_format(date).text, psk_calls_date(date).text);
}

static void add_day(PskSite *site, const GArray *days, guint i, GString *calendar)
{
    const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
    const PskDayEntry *entry = psk_map_get(site->days, day->date);
    g_autoptr(GString) calls = g_string_new(NULL);
    psk_calls_printf(calls, "{day|%s|%u|%s", psk_calls_date(day->date).text, day->n_articles,
                     psk_calls_flag(day->is_thin));
    append_day_link(calls, days, i > 0 ? i - 1 : days->len);
    append_day_link(calls, days, i + 1);
    psk_calls_append_activity(g_string_append_c(calls, '|'), &entry->activity);
    g_autofree char *name = g_strconcat("days/", psk_date_format(day->date).text, ".html", NULL);
    psk_pages_add(site->pages, name, psk_calls_date(day->date).text, g_string_append_c(calls, '}'));

    append_day_link(g_string_append(calendar, "{calendar-day"), days, i);
    psk_calls_printf(calendar, "|%u|", entry->activity.bursts.n_rows);
    psk_calls_append_rows(calendar, &entry->names, NAMES_IN_CALENDAR);
    g_string_append_c(calendar, '}');
}

gboolean psk_site_add_days(PskSite *site, GError **error)
{
    const PskRelease *release = site->release;
    const PskProvenance *corpus = &release->summary->provenance;
    g_autoptr(GArray) bursts =
        psk_query_list_bursts(release->query, NULL, PSK_BURSTS_ALL, 0, release->arena, error);
    g_autoptr(GArray) days =
        bursts ? psk_query_list_days(release->query,
                                     &(PskScope){corpus->first_day, corpus->last_day}, error)
               : NULL;
    if (!days)
        return FALSE;
    for (guint i = 0; i < bursts->len; i++)
        list_burst(site, &g_array_index(bursts, PskBurst, i));
    g_autoptr(GString) calendar = g_string_new("{calendar|");
    psk_calls_append_timeline(calendar, days);
    psk_calls_printf(calendar, "|%u|", bursts->len);
    for (guint i = 0; i < days->len; i++)
        add_day(site, days, i, calendar);
    psk_pages_add(site->pages, "days/index.html", "Bursts by day",
                  g_string_append_c(calendar, '}'));
    return TRUE;
}

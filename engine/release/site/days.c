/* A page for each day with its bursts and events, and the calendar that leads to them. */
#include "query/corpus.h"
#include "query/series.h"
#include "release/site/figures.h"

enum { NAMES_IN_CALENDAR = 5 };

static void add_burst_row(PskSiteRows *rows, const GString *names, const PskBurst *burst,
                          gboolean is_dated)
{
    GString *sketch = psk_site_rows_add(rows, PSK_MOST_HAPPENINGS);
    if (!sketch)
        return;
    psk_sketch(sketch, "{burst|%p|%u|%.1f|%u", names, burst->n_articles, burst->expected,
               burst->n_outlets);
    if (is_dated)
        psk_sketch(sketch, "|%s|%s", psk_date_format(burst->day).text,
                   psk_sketch_date(burst->day).text);
    g_string_append_c(sketch, '}');
}

static void note_burst(PskSite *site, const PskBurst *burst)
{
    guint n_names = *burst->names[1] ? 2 : 1;
    PskEntityNotes *entities[2] = {NULL};
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < n_names; i++) {
        entities[i] = psk_site_note_entity(site, burst->names[i]);
        psk_sketch_entity(g_string_append(names, i > 0 ? " + " : ""), entities[i], burst->names[i]);
    }
    for (guint i = 0; i < n_names && (i == 0 || entities[i] != entities[0]); i++) {
        add_burst_row(&entities[i]->happenings.bursts, names, burst, TRUE);
        entities[i]->n_articles += burst->n_articles;
    }
    PskDayNotes *day = psk_map_get(site->days, burst->day);
    add_burst_row(&day->happenings.bursts, names, burst, FALSE);
    GString *calendar = n_names == 1 ? psk_site_rows_add(&day->names, NAMES_IN_CALENDAR) : NULL;
    if (calendar)
        psk_sketch(calendar, "{chip|%s}", burst->names[0]);
}

static void sketch_day_link(GString *sketch, const GArray *days, guint i)
{
    if (i >= days->len) {
        g_string_append(sketch, "||");
        return;
    }
    PskDate date = g_array_index(days, PskCorpusDay, i).date;
    psk_sketch(sketch, "|%s|%s", psk_date_format(date).text, psk_sketch_date(date).text);
}

static void add_day(PskSite *site, const GArray *days, guint i, GString *calendar)
{
    const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
    const PskDayNotes *notes = psk_map_get(site->days, day->date);
    g_autoptr(GString) sketch = g_string_new(NULL);
    psk_sketch(sketch, "{day|%s|%u|%s", psk_sketch_date(day->date).text, day->n_articles,
               psk_sketch_flag(day->is_thin));
    sketch_day_link(sketch, days, i > 0 ? i - 1 : days->len);
    sketch_day_link(sketch, days, i + 1);
    psk_sketch_happenings(g_string_append_c(sketch, '|'), &notes->happenings);
    g_autofree char *name = g_strconcat("days/", psk_date_format(day->date).text, ".html", NULL);
    psk_pages_add(site->pages, name, psk_sketch_date(day->date).text,
                  g_string_append_c(sketch, '}'));

    sketch_day_link(g_string_append(calendar, "{calendar-day"), days, i);
    psk_sketch(calendar, "|%u|", notes->happenings.bursts.n_rows);
    psk_sketch_rows(calendar, &notes->names, NAMES_IN_CALENDAR);
    g_string_append_c(calendar, '}');
}

void psk_sketch_happenings(GString *sketch, const PskHappenings *happenings)
{
    psk_sketch_rows(g_string_append(sketch, "{happenings|"), &happenings->bursts,
                    PSK_MOST_HAPPENINGS);
    psk_sketch_rows(g_string_append_c(sketch, '|'), &happenings->events, PSK_MOST_HAPPENINGS);
    g_string_append_c(sketch, '}');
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
        note_burst(site, &g_array_index(bursts, PskBurst, i));
    g_autoptr(GString) calendar = g_string_new("{calendar|");
    psk_sketch_timeline(calendar, days);
    psk_sketch(calendar, "|%u|", bursts->len);
    for (guint i = 0; i < days->len; i++)
        add_day(site, days, i, calendar);
    psk_pages_add(site->pages, "days/index.html", "Bursts by day",
                  g_string_append_c(calendar, '}'));
    return TRUE;
}

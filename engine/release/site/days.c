/* A day with its stories, events and bursts, and the calendar that leads to the days. */
#include "base/order.h"
#include "query/series.h"
#include "release/site/figures.h"
#include "release/site/sections.h"

enum { NAMES_IN_CALENDAR = 5 };

/* Also adds the table of the dates, for the search. */
gboolean psk_site_gather_days(PskSite *site, GError **error)
{
    const PskProvenance *corpus = &site->release->summary->provenance;
    PskScope scope = {corpus->first_day, corpus->last_day, .has_from = TRUE, .has_to = TRUE};
    g_autoptr(GArray) days = psk_query_list_days(site->release->query, &scope, error);
    g_autoptr(GString) dates = g_string_new(NULL);
    for (guint i = 0; days && i < days->len; i++) {
        const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
        PskDateText date = psk_date_format(day->date);
        g_autofree char *key = g_strconcat("d-", date.text, NULL);
        PskSiteDay *entry = psk_site_add_entry(site, PSK_ENTRY_DAY, key, sizeof *entry);
        entry->day = *day;
        entry->index = i;
        *(PskSiteDay **)psk_map_get(site->days, (guint64)day->date) = entry;
        psk_calls_printf(dates, "%s%s", i > 0 ? " " : "", date.text);
    }
    psk_site_add_table(site, "x-days", dates);
    return days != NULL;
}

static int compare_entities(gconstpointer a, gconstpointer b)
{
    const PskSiteEntity *first = *(PskSiteEntity *const *)a, *second = *(PskSiteEntity *const *)b;
    int order = PSK_COMPARE(second->n_articles, first->n_articles);
    return order ? order : strcmp(first->key, second->key);
}

/* The last to add entities, so it also puts them in order. */
gboolean psk_site_gather_bursts(PskSite *site, GError **error)
{
    g_autoptr(GArray) bursts =
        psk_query_list_bursts(site->release->query, NULL, PSK_BURSTS_ALL, 0, site->arena, error);
    for (guint i = 0; bursts && i < bursts->len; i++) {
        PskSiteBurst *entry = psk_arena_array(site->arena, PskSiteBurst, 1);
        const PskBurst *burst = entry->burst =
            psk_arena_copy(site->arena, &g_array_index(bursts, PskBurst, i), sizeof *burst);
        for (guint side = 0; side < 2 && *burst->names[side]; side++) {
            PskSiteEntity *entity = entry->entities[side] =
                psk_site_get_entity(site, burst->names[side]);
            psk_site_add_to_list(site, &entity->bursts, entry);
            entity->n_articles += burst->n_articles;
            entity->first_day = MIN(entity->first_day, burst->day);
            entity->last_day = MAX(entity->last_day, burst->day);
        }
        PskSiteDay *day = psk_site_find_day(site, burst->day);
        if (day)
            psk_site_add_to_list(site, &day->bursts, entry);
    }
    g_ptr_array_sort(site->entries[PSK_ENTRY_ENTITY], compare_entities);
    return bursts != NULL;
}

static int compare_shares(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE((*(PskSiteShare *const *)b)->n_articles,
                       (*(PskSiteShare *const *)a)->n_articles);
}

void psk_site_share_events_among_days(PskSite *site)
{
    const GPtrArray *events = site->entries[PSK_ENTRY_EVENT], *days = site->entries[PSK_ENTRY_DAY];
    for (guint i = 0; i < events->len; i++) {
        const PskSiteEvent *event = events->pdata[i];
        const PskEventHead *head = &event->cited->head;
        for (guint later = 0; later < 2; later++) {
            PskSiteDay *day = psk_site_find_day(site, later ? head->last_day : head->day);
            PskSiteShare share = {event, event->n_articles[later]};
            if (day && share.n_articles > 0)
                psk_site_add_to_list(site, &day->events,
                                     psk_arena_copy(site->arena, &share, sizeof share));
        }
    }
    for (guint i = 0; i < days->len; i++) {
        const PskSiteDay *day = days->pdata[i];
        if (day->events)
            g_ptr_array_sort(day->events, compare_shares);
        if (day->stories)
            g_ptr_array_sort(day->stories, compare_shares);
    }
}

void psk_calls_append_share(GString *calls, const PskSiteShare *share, guint n_articles)
{
    if (share->n_articles != n_articles)
        psk_calls_printf(calls, "|%u", share->n_articles);
}

static void write_story(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSiteStory *story = ((const PskSiteShare *)item)->entry;
    psk_calls_append_story_values(g_string_append(calls, "{story-row|"), story);
    psk_calls_append_share(calls, item, story->story->n_articles);
    g_string_append_c(calls, '}');
}

static void write_event(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSiteEvent *event = ((const PskSiteShare *)item)->entry;
    g_string_append(g_string_append(calls, "{news|"), event->row);
    psk_calls_append_share(calls, item, event->cited->head.n_articles);
    g_string_append_c(calls, '}');
}

static void append_burst(GString *calls, const PskSiteBurst *entry, gboolean is_dated)
{
    const PskBurst *burst = entry->burst;
    g_string_append(calls, "{burst|");
    for (guint side = 0; side < 2 && entry->entities[side]; side++)
        psk_calls_printf(calls, "%s{n|%s|%s}", side > 0 ? " + " : "", entry->entities[side]->key,
                         burst->names[side]);
    psk_calls_printf(calls, "|%u|%.1f|%u", burst->n_articles, burst->expected, burst->n_outlets);
    if (is_dated)
        psk_calls_printf(calls, "|{to-day|%s|%s}", psk_date_format(burst->day).text,
                         psk_calls_date(burst->day).text);
    g_string_append_c(calls, '}');
}

void psk_write_burst_row(PskWriter *writer, GString *calls, gconstpointer burst)
{
    append_burst(calls, burst, TRUE);
}

static void write_burst(PskWriter *writer, GString *calls, gconstpointer burst)
{
    append_burst(calls, burst, FALSE);
}

/* As two values, which are empty where there is no such day. */
static void append_day_link(GString *calls, const GPtrArray *days, guint index)
{
    if (index >= days->len) {
        g_string_append(calls, "||");
        return;
    }
    PskDate date = ((const PskSiteDay *)days->pdata[index])->day.date;
    psk_calls_printf(calls, "|%s|%s", psk_date_format(date).text, psk_calls_date(date).text);
}

/* A day has a plain page of its own. Its records are for that page's "Show more". */
void psk_write_day(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass stories = {"stories", write_story, 4, 48, 100};
    static const PskRowsClass events = {"events", write_event, 20, 100};
    static const PskRowsClass bursts = {"bursts", write_burst, 20, 100};
    const PskSiteDay *own = entry;
    const GPtrArray *days = writer->site->entries[PSK_ENTRY_DAY];
    psk_calls_printf(calls, "{day|%s|%u|%s", psk_calls_date(own->day.date).text,
                     own->day.n_articles, psk_calls_flag(own->day.is_thin));
    append_day_link(calls, days, own->index > 0 ? own->index - 1 : days->len);
    append_day_link(calls, days, own->index + 1);
    psk_write_counted_rows(writer, calls, &stories, own->stories);
    psk_write_counted_rows(writer, g_string_append(calls, "|{activity"), &events, own->events);
    psk_write_counted_rows(writer, calls, &bursts, own->bursts);
    g_string_append(calls, "|1}}");
    if (!psk_writer_is_plain(writer))
        g_string_truncate(calls, 0);
}

void psk_write_calendar(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const GPtrArray *days = writer->site->entries[PSK_ENTRY_DAY];
    psk_calls_append_timeline(g_string_append(calls, "{calendar|"), writer->site);
    g_string_append_c(calls, '|');
    for (guint i = 0; i < days->len; i++) {
        const GPtrArray *bursts = ((const PskSiteDay *)days->pdata[i])->bursts;
        append_day_link(g_string_append(calls, "{calendar-day"), days, i);
        psk_calls_printf(calls, "|%u|", psk_list_get_length(bursts));
        for (guint b = 0, n = 0; b < psk_list_get_length(bursts) && n < NAMES_IN_CALENDAR; b++) {
            const PskSiteBurst *burst = bursts->pdata[b];
            if (!burst->entities[1]) {
                psk_calls_printf(calls, "{chip|%s}", burst->burst->names[0]);
                n++;
            }
        }
        g_string_append_c(calls, '}');
    }
    g_string_append_c(calls, '}');
}

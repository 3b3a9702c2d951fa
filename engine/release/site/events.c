/* A page for each event with its phrases. The leading ones have their series and their graph. */
#include "query/events.h"
#include "base/id.h"
#include "base/order.h"
#include "release/site/figures.h"
#include "release/site/phrases.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"

#include <math.h>

enum { HOME_EVENTS = 6, QUOTES_PER_PHRASE = 2, EVENTS_PER_CHECK = 256 };

/* A higher spike than this counts no more, so that a rare name does not outweigh a big story. */
#define HIGHEST_SPIKE 10.0

static double weigh_event(const PskEventHead *head)
{
    return head->n_chosen > 1 ? head->n_articles * MIN(head->spike, HIGHEST_SPIKE) : 0;
}

static int compare_events(gconstpointer first, gconstpointer second)
{
    const PskEventHead *a = first;
    const PskEventHead *b = second;
    int order = PSK_COMPARE(weigh_event(b), weigh_event(a));
    order = order ? order : PSK_COMPARE(b->n_articles, a->n_articles);
    return order ? order : PSK_COMPARE(a->id, b->id);
}

/* Leading events first, and then the others in their order. One story makes many events, so of
 * those that share a word on a day only one leads. One with two arguments must have a subject. */
static GArray *order_events(const PskSite *site)
{
    g_autoptr(GArray) heads = g_array_copy(site->release->events);
    g_array_sort(heads, compare_events);
    GArray *ordered = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    g_autoptr(PskMap) taken = psk_map_new(0);
    for (guint i = 0; i < heads->len; i++) {
        const PskEventHead *head = &g_array_index(heads, PskEventHead, i);
        gboolean leads = ordered->len < site->n_leading[PSK_ENTRY_EVENT] &&
                         (*head->template == '{' || !*head->args[1]) &&
                         psk_take_unused_words(taken, head->day, head->args);
        g_array_append_vals(leads ? ordered : others, head, 1);
    }
    return g_array_append_vals(ordered, others->data, others->len);
}

/* As three values: the title, whether it is a label, and a headline's outlet. */
static void append_title(GString *calls, const PskEventTitle *title)
{
    psk_calls_printf(calls, "|%s|%s|%s", title->text, psk_calls_flag(!title->outlet),
                     title->outlet ? title->outlet : "");
}

static void add_more_quotes(PskSite *site, const PskEvent *event)
{
    for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
        guint picked[QUOTES_PER_PHRASE];
        guint n = psk_event_pick_mentions(event, phrase, picked, QUOTES_PER_PHRASE);
        for (guint i = 0; i < n; i++)
            psk_site_add_quote(site, event->id, &event->mentions[picked[i]]);
    }
}

static void append_phrases(GString *calls, const PskSite *site, const PskEvent *event,
                           PskPhraseSet phrases)
{
    const GArray *quotes = ((PskEventEntry *)psk_map_find(site->events, event->id))->quotes;
    g_string_append_c(calls, '|');
    for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
        if (!psk_phrase_set_has(phrases, phrase))
            continue;
        psk_calls_append_phrase(g_string_append(calls, "{said|"), site,
                                event->phrases[phrase].template, PSK_SLOTS_IN_LINE);
        psk_calls_printf(calls, "|%u|", event->phrases[phrase].n_articles);
        for (guint i = 0, n_shown = 0; i < quotes->len && n_shown < QUOTES_PER_PHRASE; i++)
            if (g_array_index(quotes, PskQuoteKey, i).phrase == phrase) {
                psk_calls_printf(calls, "{@%s}", g_array_index(quotes, PskQuoteKey, i).key);
                n_shown++;
            }
        g_string_append_c(calls, '}');
    }
}

static void append_facts(GString *calls, PskSite *site, const PskEventHead *head)
{
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        g_string_append_c(calls, '|');
        if (*head->args[slot])
            psk_calls_append_entity(calls, psk_site_get_entity(site, head->args[slot]),
                                    head->args[slot]);
    }
    g_string_append_c(calls, '|');
    for (PskDate day = head->day; day <= head->last_day; day++)
        psk_calls_printf(calls, "%s{to-day|%s|%s}", day > head->day ? " – " : "",
                         psk_date_format(day).text, psk_calls_date(day).text);
    const PskStory *story = psk_map_find(site->release->stories, head->story);
    psk_calls_printf(calls, "|%s|%s|%u|%u|", story ? story->headline : "",
                     story ? story->headline_outlet : "", head->n_articles, head->n_outlets);
    if (head->spike > 0)
        psk_calls_printf(calls, "%.1f", head->spike);
    g_string_append_c(calls, '|');
    if (isfinite(head->objective))
        psk_calls_printf(calls, "%.2f", head->objective);
}

static gboolean add_entry(PskSite *site, const PskEventHead *head, const PskEvent *event,
                          const PskEventTitle *title, gboolean is_leading, GError **error)
{
    if (is_leading)
        add_more_quotes(site, event);
    g_autoptr(GString) calls = g_string_new("{event");
    append_title(calls, title);
    append_facts(calls, site, head);
    append_phrases(calls, site, event, event->assignment.y);
    append_phrases(calls, site, event, ~event->assignment.y);
    g_string_append_c(calls, '|');
    if (event->n_phrases_dropped > 0)
        psk_calls_printf(calls, "%u", event->n_phrases_dropped);
    const PskEventEntry *entry = psk_map_find(site->events, event->id);
    psk_calls_append_rows(g_string_append_c(calls, '|'), &entry->pairs, PSK_MOST_EVENT_PAIRS);
    if (is_leading &&
        !(psk_calls_append_series(g_string_append_c(calls, '|'), site, event->args[0],
                                  event->n_args > 1 ? event->args[1] : NULL, head, error) &&
          psk_calls_append_factor_graph(g_string_append_c(calls, '|'), site, event->id, error)))
        return FALSE;
    psk_pages_add_entry(site->pages, PSK_ENTRY_EVENT, psk_id_format(PSK_ID_EVENT, event->id).text,
                        g_string_append_c(calls, '}'), is_leading);
    return TRUE;
}

static void add_row(PskSite *site, PskSiteRows *rows, guint most, const GString *row)
{
    GString *calls = psk_site_add_row(site, rows, most);
    if (calls)
        psk_calls_printf(calls, "%p", row);
}

static void list_event(PskSite *site, const PskEventHead *head, const GString *row)
{
    add_row(site, &site->leading_events, HOME_EVENTS, row);
    for (PskDate date = head->day; date <= head->last_day; date++) {
        PskDayEntry *day = psk_map_get(site->days, date);
        add_row(site, &day->activity.events, PSK_MOST_ACTIVITY_ROWS, row);
    }
    for (guint slot = 0; slot < PSK_MOST_SLOTS && *head->args[slot]; slot++) {
        PskEntityEntry *entity = psk_site_get_entity(site, head->args[slot]);
        if (slot > 0 && entity == psk_site_get_entity(site, head->args[0]))
            continue;
        add_row(site, &entity->activity.events, PSK_MOST_ACTIVITY_ROWS, row);
        entity->n_articles += head->n_articles;
    }
}

gboolean psk_site_add_events(PskSite *site, GError **error)
{
    g_autoptr(GArray) heads = order_events(site);
    g_autoptr(GString) index = g_string_new("{event-index|");
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0; i < heads->len; i++) {
        const PskEventHead *head = &g_array_index(heads, PskEventHead, i);
        g_autoptr(PskEvent) event = psk_query_load_event(site->release->query, head->id, error);
        if (!event || (i % EVENTS_PER_CHECK == 0 && !psk_task_check(site->task, error)))
            return FALSE;
        PskEventTitle title;
        if (!psk_query_choose_title(site->release->query, event, site->release->text, event->arena,
                                    &title, error) ||
            !add_entry(site, head, event, &title, i < site->n_leading[PSK_ENTRY_EVENT], error))
            return FALSE;
        psk_calls_printf(g_string_truncate(row, 0), "{news|%s",
                         psk_id_format(PSK_ID_EVENT, head->id).text);
        append_title(row, &title);
        psk_calls_printf(row, "|%s|%u|%u}",
                         psk_format_days(&(PskCanvas){0}, head->day, head->last_day).text,
                         head->n_articles, head->n_phrases);
        list_event(site, head, row);
        if (i < site->n_leading[PSK_ENTRY_EVENT])
            psk_calls_printf(index, "%p", row);
    }
    psk_calls_printf(index, "|%u|%u}", MIN(heads->len, site->n_leading[PSK_ENTRY_EVENT]),
                     heads->len);
    psk_pages_add(site->pages, "events/index.html", "Events", index);
    return TRUE;
}

/* A page for each event with its wordings. The leading ones have their series and their graph. */
#include "query/events.h"
#include "base/id.h"
#include "base/order.h"
#include "release/site/figures.h"
#include "release/site/quotes.h"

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

/* One story makes many events. Of those that share a word on a day, one leads, and its phrase
 * should have a subject. The others follow in their order. */
static GArray *order_events(const PskSite *site)
{
    g_autoptr(GArray) heads = g_array_copy(site->release->events);
    g_array_sort(heads, compare_events);
    GArray *ordered = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    g_autoptr(PskMap) told = psk_map_new(0);
    for (guint i = 0; i < heads->len; i++) {
        const PskEventHead *head = &g_array_index(heads, PskEventHead, i);
        gboolean leads = ordered->len < site->n_leading[PSK_ENTRY_EVENT] &&
                         *head->template == '{' && psk_claim_words(told, head->day, head->args);
        g_array_append_vals(leads ? ordered : others, head, 1);
    }
    return g_array_append_vals(ordered, others->data, others->len);
}

/* As three values: the title, whether it is a label, and a headline's outlet. */
static void sketch_title(GString *sketch, const PskEventTitle *title)
{
    psk_sketch(sketch, "|%s|%s|%s", title->text, psk_sketch_flag(!title->outlet),
               title->outlet ? title->outlet : "");
}

static void note_more_quotes(PskSite *site, const PskEvent *event)
{
    for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
        guint picked[QUOTES_PER_PHRASE];
        guint n = psk_event_pick_mentions(event, phrase, picked, QUOTES_PER_PHRASE);
        for (guint i = 0; i < n; i++)
            psk_site_note_quote(site, event->id, &event->mentions[picked[i]]);
    }
}

static void sketch_wordings(GString *sketch, const PskSite *site, const PskEvent *event,
                            PskPhraseSet phrases)
{
    const GArray *quotes = ((PskEventNotes *)psk_map_find(site->events, event->id))->quotes;
    g_string_append_c(sketch, '|');
    for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
        if (!psk_phrase_set_has(phrases, phrase))
            continue;
        psk_sketch_phrase(g_string_append(sketch, "{said|"), site, event->phrases[phrase].template,
                          FALSE);
        psk_sketch(sketch, "|%u|", event->phrases[phrase].n_stories);
        for (guint i = 0, n_shown = 0; i < quotes->len && n_shown < QUOTES_PER_PHRASE; i++)
            if (g_array_index(quotes, PskQuoteNote, i).phrase == phrase) {
                psk_sketch(sketch, "{@%s}", g_array_index(quotes, PskQuoteNote, i).key);
                n_shown++;
            }
        g_string_append_c(sketch, '}');
    }
}

static void sketch_facts(GString *sketch, PskSite *site, const PskEventHead *head)
{
    for (guint slot = 0; slot < 2; slot++)
        psk_sketch_entity(g_string_append_c(sketch, '|'),
                          psk_site_note_entity(site, head->args[slot]), head->args[slot]);
    psk_sketch(sketch, "|%s|%s|%u|%u|", psk_date_format(head->day).text,
               psk_sketch_date(head->day).text, head->n_articles, head->n_outlets);
    if (head->spike > 0)
        psk_sketch(sketch, "%.1f", head->spike);
    g_string_append_c(sketch, '|');
    if (isfinite(head->objective))
        psk_sketch(sketch, "%.2f", head->objective);
}

static gboolean add_entry(PskSite *site, const PskEventHead *head, const PskEvent *event,
                          const PskEventTitle *title, gboolean is_leading, GError **error)
{
    if (is_leading)
        note_more_quotes(site, event);
    g_autoptr(GString) sketch = g_string_new("{event");
    sketch_title(sketch, title);
    sketch_facts(sketch, site, head);
    sketch_wordings(sketch, site, event, event->assignment.y);
    sketch_wordings(sketch, site, event, ~event->assignment.y);
    g_string_append_c(sketch, '|');
    if (event->n_phrases_dropped > 0)
        psk_sketch(sketch, "%u", event->n_phrases_dropped);
    const PskEventNotes *notes = psk_map_find(site->events, event->id);
    psk_sketch_rows(g_string_append_c(sketch, '|'), &notes->pairs, PSK_MOST_EVENT_PAIRS);
    if (is_leading &&
        !(psk_sketch_series(g_string_append_c(sketch, '|'), site, event->args[0], event->args[1],
                            &event->day, error) &&
          psk_sketch_factor_graph(g_string_append_c(sketch, '|'), site, event->id, error)))
        return FALSE;
    psk_pages_add_entry(site->pages, PSK_ENTRY_EVENT, psk_id_format(PSK_ID_EVENT, event->id).text,
                        g_string_append_c(sketch, '}'), is_leading);
    return TRUE;
}

static void add_row(PskSiteRows *rows, guint most, const GString *row)
{
    GString *sketch = psk_site_rows_add(rows, most);
    if (sketch)
        psk_sketch(sketch, "%p", row);
}

static void note_event(PskSite *site, const PskEventHead *head, const GString *row)
{
    add_row(&site->leading_events, HOME_EVENTS, row);
    PskDayNotes *day = psk_map_get(site->days, head->day);
    add_row(&day->happenings.events, PSK_MOST_HAPPENINGS, row);
    PskEntityNotes *entities[] = {psk_site_note_entity(site, head->args[0]),
                                  psk_site_note_entity(site, head->args[1])};
    for (guint slot = 0; slot < (entities[0] == entities[1] ? 1U : 2U); slot++) {
        add_row(&entities[slot]->happenings.events, PSK_MOST_HAPPENINGS, row);
        entities[slot]->n_articles += head->n_articles;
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
        psk_sketch(g_string_truncate(row, 0), "{news|%s",
                   psk_id_format(PSK_ID_EVENT, head->id).text);
        sketch_title(row, &title);
        psk_sketch(row, "|%s|%u|%u}", psk_sketch_date(head->day).text, head->n_articles,
                   head->n_phrases);
        note_event(site, head, row);
        if (i < site->n_leading[PSK_ENTRY_EVENT])
            psk_sketch(index, "%p", row);
    }
    psk_sketch(index, "|%u|%u}", MIN(heads->len, site->n_leading[PSK_ENTRY_EVENT]), heads->len);
    psk_pages_add(site->pages, "events/index.html", "Events", index);
    return TRUE;
}

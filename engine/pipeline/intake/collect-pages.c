/* The page of each new item gives it its lead, and a title or a date if the feed had none. Where
 * the page cannot be had, the item stays as the feed gave it. */
#include "ingest/crawler.h"
#include "ingest/page.h"
#include "pipeline/intake/harvest.h"

/* Pages come slowly, so they are stored long before the inbox is full. */
enum { MOST_FAILURES_SHOWN = 20, PAGES_A_COMMIT = 50 };

typedef struct {
    PskHarvest *harvest;
    PskSink *sink;
    PskArticle *item; /* whose page is being read */
    gboolean was_merged;
} Round;

static void swap(char **first, char **second)
{
    char *kept = *first;
    *first = *second;
    *second = kept;
}

static gboolean merge_page(PskArticle *taken, gpointer data, GError **error)
{
    Round *round = data;
    g_autoptr(PskArticle) page = taken;
    PskArticle *item = round->item;
    if (*page->text)
        swap(&item->text, &page->text);
    if (!*item->title)
        swap(&item->title, &page->title);
    if (item->dated_on_arrival && !page->dated_on_arrival) {
        item->published = page->published;
        item->dated_on_arrival = FALSE;
    }
    round->was_merged = TRUE;
    return TRUE;
}

/* Why the page gave nothing, or NULL. */
static char *read_page(Round *round, const PskResponse *response)
{
    if (response->failure)
        return g_strdup_printf("%s: %s", response->url, response->failure);
    if (*response->content_type && !strcasestr(response->content_type, "html"))
        return g_strdup_printf("%s: not a web page", response->url);
    g_autoptr(GError) error = NULL;
    g_auto(PskRecord) record = {.line = 1};
    g_autoptr(PskSource) source = psk_response_open(response, &error);
    round->was_merged = FALSE;
    psk_sink_begin_file(round->sink, response->url);
    if (!source || !psk_page_read(source, &record, &error) ||
        !psk_sink_add(round->sink, &record, &error))
        return g_strdup(error->message);
    return round->was_merged ? NULL : g_strdup_printf("%s: no article in it", response->url);
}

static gboolean take_page(const PskResponse *response, gpointer page_data, gpointer data,
                          GError **error)
{
    Round *round = data;
    PskHarvest *harvest = round->harvest;
    round->item = g_steal_pointer(&harvest->fresh->pdata[GPOINTER_TO_UINT(page_data)]);
    g_autofree char *problem = read_page(round, response);
    if (!problem)
        harvest->report->n_pages++;
    else if (harvest->report->n_pages_failed++ < MOST_FAILURES_SHOWN)
        psk_task_notice(harvest->task, "page not read: %s", problem);
    harvest->report->n_undated += round->item->dated_on_arrival;
    return psk_inbox_take(round->item, &harvest->inbox, error) &&
           (harvest->inbox.articles->len < PAGES_A_COMMIT ||
            psk_inbox_flush(&harvest->inbox, error));
}

gboolean psk_harvest_fetch_pages(PskHarvest *harvest, GError **error)
{
    Round round = {harvest};
    g_autoptr(PskSink) sink = round.sink = psk_sink_new(NULL, NULL, merge_page, &round, error);
    if (!sink)
        return FALSE;
    /* Any time will do: it only lets a page without a date through. */
    psk_sink_set_arrival(sink, 1);
    g_autoptr(PskCrawler) crawler = psk_crawler_new(harvest->http, take_page, &round);
    for (guint i = 0; i < harvest->fresh->len; i++) {
        const PskArticle *item = harvest->fresh->pdata[i];
        if (*item->url && !psk_crawler_add(crawler, item->url, GUINT_TO_POINTER(i), error))
            return FALSE;
    }
    return psk_http_run(harvest->http, harvest->task, "Fetching pages", error);
}

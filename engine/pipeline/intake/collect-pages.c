#include "pipeline/intake/collect-pages.h"

#include "ingest/pages/page-match.h"
#include "ingest/pages/page.h"
#include "ingest/web/crawler.h"

enum { MOST_FAILURES_SHOWN = 20 };

typedef struct {
    PskCollection *collection;
    PskPageMatcher *matcher;
    PskSink *sink;
    PskArticle *page; /* where the sink puts the page that it has read */
} Pages;

static gboolean keep_page(PskArticle *page, gpointer data, GError **error)
{
    ((Pages *)data)->page = page;
    return TRUE;
}

/* NULL if there is no article, and then `problem` says why. */
static PskArticle *read_page(Pages *pages, const PskResponse *response, char **problem)
{
    g_autoptr(GError) error = NULL;
    g_auto(PskRecord) record = {.line = 1};
    gboolean is_page = !response->failure &&
                       (!*response->content_type || strcasestr(response->content_type, "html"));
    g_autoptr(PskSource) source = is_page ? psk_response_open(response, &error) : NULL;
    psk_sink_begin_file(pages->sink, response->url);
    if (source && psk_page_read(source, &record, &error))
        psk_sink_add(pages->sink, &record, &error);
    const char *cause = is_page ? "no article in it" : "not a web page";
    if (!pages->page)
        *problem = error ? g_strdup(error->message)
                         : g_strdup_printf("%s: %s", response->url,
                                           response->failure ? response->failure : cause);
    return g_steal_pointer(&pages->page);
}

static void replace(char **field, const char *value)
{
    g_free(*field);
    *field = g_strdup(value);
}

/* A paywall leaves the article's title and date, but gives its own text or half a sentence. Returns
 * whether the lead was taken. */
static gboolean merge_page(const PskPageMatcher *matcher, const PskArticle *page, PskArticle *item)
{
    gboolean is_cut = g_str_has_suffix(page->text, "...") || g_str_has_suffix(page->text, "\u2026");
    gboolean has_lead = !(is_cut && *item->text) && psk_page_matches(matcher, item, page->text);
    gboolean has_title = psk_page_matches(matcher, item, page->title);
    if (has_lead)
        replace(&item->text, page->text);
    if ((has_lead || has_title) && !*item->title)
        replace(&item->title, page->title);
    if ((has_lead || has_title) && item->dated_on_arrival && !page->dated_on_arrival) {
        item->published = page->published;
        item->dated_on_arrival = FALSE;
    }
    return has_lead;
}

static gboolean take_page(const PskResponse *response, gpointer page_data, gpointer data,
                          GError **error)
{
    Pages *pages = data;
    PskCollection *collection = pages->collection;
    PskArticle *item = page_data;
    g_autoptr(PskArticle) stored = psk_article_copy(item);
    g_autofree char *problem = NULL;
    g_autoptr(PskArticle) page = read_page(pages, response, &problem);
    if (page && !merge_page(pages->matcher, page, item))
        problem = g_strdup_printf(
            "%s: its text is not the item's lead; it may be a consent, paywall or error page",
            response->url);
    if (!problem)
        collection->report->n_pages++;
    else if (collection->report->n_pages_failed++ < MOST_FAILURES_SHOWN)
        psk_task_notice(&collection->redacting_task, "page not read: %s", problem);
    return !page || psk_store_replace_article(collection->batch.store, stored, item, error);
}

gboolean psk_collect_pages(PskCollection *collection, GError **error)
{
    Pages pages = {collection};
    g_autoptr(PskPageMatcher) matcher = pages.matcher = psk_page_matcher_load(error);
    g_autoptr(PskSink) sink = pages.sink =
        matcher ? psk_sink_new(NULL, NULL, keep_page, &pages, error) : NULL;
    if (!sink)
        return FALSE;
    /* Any time of arrival will do: it only lets a page without a date through. */
    psk_sink_set_origin(sink, 1, NULL);
    g_autoptr(PskCrawler) crawler = psk_crawler_new(collection->http, take_page, &pages);
    for (guint i = 0; i < collection->new_items->len; i++) {
        PskArticle *item = collection->new_items->pdata[i];
        if (*item->url && !psk_crawler_add(crawler, item->url, item, error))
            return FALSE;
    }
    return psk_http_run(collection->http, collection->task, "Fetching pages", error);
}

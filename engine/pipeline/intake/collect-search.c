#include "pipeline/intake/collect-search.h"

#include "ingest/outlet.h"

enum { MOST_FAILURES_SHOWN = 10, LONGEST_QUERY = 300 };

static gboolean take_results(const PskResponse *response, const char *moved_to, gpointer data,
                             GError **error)
{
    PskCollection *collection = data;
    g_autoptr(PskCredentials) credentials =
        psk_credentials_new(collection->options->search_template);
    g_autofree char *address = psk_address_dup_redacted(response->url);
    g_autofree char *problem = NULL;
    if (!psk_collection_add_feed(collection, response, credentials, &problem, error))
        return FALSE;
    if (!problem)
        collection->report->n_searches++;
    else if (collection->report->n_searches_failed++ < MOST_FAILURES_SHOWN)
        psk_task_notice(&collection->redacting_task, "search failed: %s: %s", address, problem);
    return TRUE;
}

/* Without the outlet's name, which would find that outlet alone. */
static char *dup_search_url(const char *template, const PskArticle *article)
{
    g_autofree char *title =
        g_utf8_substring(article->title, 0, MIN(g_utf8_strlen(article->title, -1), LONGEST_QUERY));
    char *dash = g_strrstr(title, " - ");
    if (dash && psk_outlet_key(dash + strlen(" - ")) == psk_outlet_key(article->outlet))
        *dash = '\0';
    g_autofree char *query = g_uri_escape_string(title, NULL, FALSE);
    GString *url = g_string_new(template);
    g_string_replace(url, PSK_QUERY_MARK, query, 0);
    return g_string_free(url, FALSE);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    const PskArticle *first = *(PskArticle *const *)a, *second = *(PskArticle *const *)b;
    if (first->published != second->published)
        return first->published > second->published ? -1 : 1;
    return strcmp(first->title, second->title);
}

gboolean psk_collect_searches(PskCollection *collection, GError **error)
{
    g_autoptr(GHashTable) urls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_sort(collection->new_items, compare_newest_first);
    for (guint i = 0; i < collection->new_items->len; i++) {
        const PskArticle *seed = collection->new_items->pdata[i];
        /* A search would hand a restricted title to another server. */
        char *url = *seed->title && !seed->restricted
                        ? dup_search_url(collection->options->search_template, seed)
                        : NULL;
        if (!url || !g_hash_table_add(urls, url))
            continue;
        if (g_hash_table_size(urls) > (guint)collection->options->most_searches)
            collection->report->n_searches_left_out++;
        else
            psk_http_add(collection->http,
                         &(PskRequest){url, PSK_REQUEST_TRUSTED | PSK_REQUEST_IN_BULK, take_results,
                                       collection});
    }
    return psk_http_run(collection->http, collection->task, "Searching", error);
}

/* NewsSpike's expansion: each seed title is a query to a news search feed, whose answers are other
 * outlets' reports of the same event. The answers are not searched for in their turn. */
#include "ingest/outlet.h"
#include "pipeline/intake/harvest.h"

enum { MOST_FAILURES_SHOWN = 10, LONGEST_QUERY = 300 };

static gboolean take_results(const PskResponse *response, const char *moved_to, gpointer data,
                             GError **error)
{
    PskHarvest *harvest = data;
    g_autofree char *problem = NULL;
    if (!psk_harvest_read(harvest, response, &problem, error))
        return FALSE;
    if (!problem)
        harvest->report->n_searches++;
    else if (harvest->report->n_searches_failed++ < MOST_FAILURES_SHOWN)
        psk_task_notice(harvest->task, "search failed: %s: %s", response->url, problem);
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

gboolean psk_harvest_expand(PskHarvest *harvest, GError **error)
{
    g_autoptr(GHashTable) urls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_sort(harvest->fresh, compare_newest_first);
    for (guint i = 0; i < harvest->fresh->len; i++) {
        const PskArticle *seed = harvest->fresh->pdata[i];
        char *url = *seed->title ? dup_search_url(harvest->options->search_template, seed) : NULL;
        if (!url || !g_hash_table_add(urls, url))
            continue;
        if (g_hash_table_size(urls) > harvest->options->most_searches)
            harvest->report->n_searches_left_out++;
        else
            psk_http_add(harvest->http,
                         &(PskRequest){url, PSK_REQUEST_TRUSTED | PSK_REQUEST_IN_BULK, take_results,
                                       harvest});
    }
    return psk_http_run(harvest->http, harvest->task, "Searching", error);
}

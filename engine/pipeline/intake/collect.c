#include "pipeline/intake/collect.h"

#include "base/data.h"
#include "ingest/web/address.h"
#include "ingest/web/feed-list.h"
#include "pipeline/intake/collect-feeds.h"
#include "pipeline/intake/collect-pages.h"
#include "pipeline/intake/collect-search.h"

void psk_collect_report_clear(PskCollectReport *report)
{
    g_clear_pointer(&report->failures, g_ptr_array_unref);
}

GStrv psk_collect_list_feeds(const char *path, const char *const *urls, GError **error)
{
    g_autoptr(GPtrArray) feeds = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *list = path || *urls ? g_strdup(path) : psk_data_dup_path("feeds.opml");
    g_autoptr(PskSource) source = list ? psk_source_open(list, error) : NULL;
    if (list && (!source || !psk_feed_list_read(source, feeds, error)))
        return NULL;
    for (const char *const *url = urls; *url; url++)
        psk_feed_list_add(feeds, *url);
    g_ptr_array_add(feeds, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&feeds), FALSE);
}

gboolean psk_collect_check(const PskCollectOptions *options, const char *const *urls,
                           GError **error)
{
    for (const char *const *url = urls; url && *url; url++) {
        g_autofree char *shown = psk_address_dup_redacted(*url);
        if (!strstr(*url, "://"))
            return psk_fail(error, PSK_ERROR_INPUT,
                            "\"%s\" is no address; give a list with --feeds", shown);
    }
    if (options->most_searches < 1)
        return psk_fail(error, PSK_ERROR_INPUT, "--expand-limit takes a number from 1");
    const char *template = options->search_template;
    g_autoptr(GUri) uri = template ? psk_web_url_parse(template) : NULL;
    if (template && (!uri || !strstr(template, PSK_QUERY_MARK) || strchr(g_uri_get_host(uri), '{')))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "--expand takes an http or https address with " PSK_QUERY_MARK
                        " in its path or query");
    if (!(options->http.timeout > 0 && options->http.timeout <= PSK_SECONDS_PER_DAY))
        return psk_fail(error, PSK_ERROR_INPUT, "--timeout takes seconds, above 0 and up to a day");
    if (!(options->http.delay >= 0 && options->http.delay <= PSK_SECONDS_PER_DAY))
        return psk_fail(error, PSK_ERROR_INPUT, "--delay takes seconds, from 0 up to a day");
    return TRUE;
}

gboolean psk_collect(PskProject *project, const char *const *feeds,
                     const PskCollectOptions *options, const PskTask *task,
                     PskCollectReport *report, GError **error)
{
    *report = (PskCollectReport){.failures = g_ptr_array_new_with_free_func(g_free)};
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskJob) job = psk_collect_check(options, NULL, error)
                                ? psk_job_start(store, PSK_JOB_COLLECT, error)
                                : NULL;
    g_auto(PskCollection) collection = {0};
    if (!job || !psk_collection_init(&collection, store, options, task, report, error))
        return FALSE;
    gboolean done = psk_collect_feeds(&collection, feeds, error) &&
                    (!options->search_template || psk_collect_searches(&collection, error)) &&
                    (!options->fetch_pages || psk_collect_pages(&collection, error));
    report->n_new = collection.batch.n_new;
    report->n_skipped = psk_sink_count_skipped(collection.sink);
    for (guint i = 0; i < collection.new_items->len; i++)
        report->n_undated += ((PskArticle *)collection.new_items->pdata[i])->dated_on_arrival;
    return done;
}

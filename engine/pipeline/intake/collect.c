#include "pipeline/intake/collect.h"

#include "base/data.h"
#include "ingest/address.h"
#include "ingest/feed-list.h"
#include "ingest/input.h"
#include "pipeline/intake/harvest.h"
#include "store/feeds.h"

/* So that one mistaken header cannot silence a feed for good. */
enum { LONGEST_RETRY_AFTER = 7 * PSK_SECONDS_PER_DAY };

typedef struct {
    PskHarvest *harvest;
    PskFeedState state;
    char *failure;
} Poll;

static gint64 get_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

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

gboolean psk_collect_check(const PskCollectOptions *options, GError **error)
{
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

/* With pages, a known item was stored with its page's lead, and the feed's is no new version. */
static gboolean sort_article(PskArticle *taken, gpointer data, GError **error)
{
    PskHarvest *harvest = data;
    g_autoptr(PskArticle) article = taken;
    gboolean is_known;
    if (!psk_store_has_article(harvest->inbox.store, article, &is_known, error))
        return FALSE;
    if (!is_known &&
        g_hash_table_add(harvest->seen, g_strconcat(article->outlet, "\n", article->id, NULL)))
        g_ptr_array_add(harvest->fresh, g_steal_pointer(&article));
    else if (!harvest->options->fetch_pages)
        return psk_inbox_take(g_steal_pointer(&article), &harvest->inbox, error);
    return TRUE;
}

gboolean psk_harvest_read(PskHarvest *harvest, const PskResponse *response, char **problem,
                          GError **error)
{
    if (response->failure) {
        *problem = g_strdup(response->failure);
        return TRUE;
    }
    g_autoptr(GError) failure = NULL;
    g_autoptr(PskSource) source = psk_response_open(response, &failure);
    psk_sink_set_arrival(harvest->sink, get_now());
    if (source && psk_input_read_feed(source, harvest->sink, &failure))
        return TRUE;
    if (psk_sink_has_stopped(harvest->sink)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    const char *cause = failure->message;
    if (g_str_has_prefix(cause, response->url))
        cause += strlen(response->url);
    *problem = g_strconcat(cause[0] == ':' && cause[1] != ' ' ? "line " : "",
                           cause + strspn(cause, ": "), NULL);
    return TRUE;
}

static void replace(char **field, const char *value)
{
    g_free(*field);
    *field = g_strdup(value);
}

static void note_failure(Poll *poll, const PskResponse *response, const char *problem)
{
    PskFeedState *state = &poll->state;
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message, "%s: %s", state->url, problem);
    if (!g_str_equal(response->url, state->url))
        g_string_append_printf(message, " (at %s)", response->url);
    if (response->retry_after > 0) {
        state->not_before = get_now() + MIN(response->retry_after, LONGEST_RETRY_AFTER);
        g_string_append_printf(message, "; it asks to be left until %s",
                               psk_time_format(state->not_before).text);
    } else {
        /* The listed address may lead somewhere better by now. */
        replace(&state->location, "");
    }
    if (++state->failures > 1)
        g_string_append_printf(message, "; %u failures in a row", state->failures);
    if (state->failures > 1 && state->last_success)
        g_string_append_printf(message, ", last read on %s",
                               psk_date_format(psk_date_from_time(state->last_success)).text);
    poll->failure = g_utf8_make_valid(message->str, message->len);
}

static gboolean take_feed(const PskResponse *response, const char *moved_to, gpointer data,
                          GError **error)
{
    Poll *poll = data;
    PskHarvest *harvest = poll->harvest;
    guint64 skipped_before = psk_sink_count_skipped(harvest->sink);
    g_autofree char *problem = NULL;
    if (response->status != 304 && !psk_harvest_read(harvest, response, &problem, error))
        return FALSE;
    if (problem) {
        note_failure(poll, response, problem);
        return TRUE;
    }
    if (response->status == 304) {
        harvest->report->n_feeds_unchanged++;
    } else {
        /* An item may have been skipped for being cut off on the way: ask for all of it again. */
        gboolean is_whole = psk_sink_count_skipped(harvest->sink) == skipped_before;
        replace(&poll->state.etag, is_whole ? response->etag : "");
        replace(&poll->state.last_modified, is_whole ? response->last_modified : "");
        harvest->report->n_feeds_read++;
    }
    if (moved_to)
        replace(&poll->state.location, moved_to);
    poll->state.last_success = get_now();
    poll->state.failures = 0;
    return TRUE;
}

static void request_feed(Poll *poll)
{
    const PskFeedState *state = &poll->state;
    if (state->not_before > get_now()) {
        poll->harvest->report->n_feeds_waiting++;
        psk_task_notice(poll->harvest->task, "%s: left until %s, as it asked", state->url,
                        psk_time_format(state->not_before).text);
        return;
    }
    const char *url = *state->location ? state->location : state->url;
    PskRequestFlags flags = psk_redirect_keeps_trust(state->url, url) ? PSK_REQUEST_TRUSTED : 0;
    psk_http_add(poll->harvest->http,
                 &(PskRequest){url, flags, take_feed, poll, state->etag, state->last_modified});
}

static gboolean poll_feeds(PskHarvest *harvest, const char *const *feeds, GArray *polls,
                           GError **error)
{
    for (guint i = 0; i < polls->len; i++) {
        Poll *poll = &g_array_index(polls, Poll, i);
        poll->harvest = harvest;
        if (!psk_store_load_feed(harvest->inbox.store, feeds[i], &poll->state, error))
            return FALSE;
        request_feed(poll);
    }
    if (!psk_http_run(harvest->http, harvest->task, "Polling feeds", error))
        return FALSE;
    for (guint i = 0; i < polls->len; i++) {
        Poll *poll = &g_array_index(polls, Poll, i);
        if (poll->failure)
            g_ptr_array_add(harvest->report->failures, g_steal_pointer(&poll->failure));
    }
    return TRUE;
}

static gboolean store_articles(PskHarvest *harvest, GError **error)
{
    for (guint i = 0; i < harvest->fresh->len; i++) {
        PskArticle *article = g_steal_pointer(&harvest->fresh->pdata[i]);
        harvest->report->n_undated += article && article->dated_on_arrival;
        if (article && !psk_inbox_take(article, &harvest->inbox, error))
            return FALSE;
    }
    return psk_inbox_flush(&harvest->inbox, error);
}

static gboolean save_states(PskStore *store, const GArray *polls, GError **error)
{
    if (!psk_store_begin_write(store, error))
        return FALSE;
    gboolean saved = TRUE;
    for (guint i = 0; saved && i < polls->len; i++)
        saved = psk_store_save_feed(store, &g_array_index(polls, Poll, i).state, error);
    return psk_store_end_write(store, saved, error);
}

static void clear_poll(gpointer data)
{
    Poll *poll = data;
    psk_feed_state_clear(&poll->state);
    g_free(poll->failure);
}

static void free_unless_moved(gpointer article)
{
    if (article)
        psk_article_free(article);
}

static gboolean run_rounds(PskHarvest *harvest, const char *const *feeds, GError **error)
{
    g_autoptr(GArray) polls = g_array_new(FALSE, TRUE, sizeof(Poll));
    g_array_set_clear_func(polls, clear_poll);
    g_array_set_size(polls, g_strv_length((char **)feeds));
    return poll_feeds(harvest, feeds, polls, error) &&
           (!harvest->options->search_template || psk_harvest_expand(harvest, error)) &&
           (!harvest->options->fetch_pages || psk_harvest_fetch_pages(harvest, error)) &&
           store_articles(harvest, error) && save_states(harvest->inbox.store, polls, error);
}

gboolean psk_collect(PskProject *project, const char *const *feeds,
                     const PskCollectOptions *options, const PskTask *task,
                     PskCollectReport *report, GError **error)
{
    *report = (PskCollectReport){.failures = g_ptr_array_new_with_free_func(g_free)};
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskJob) job =
        psk_collect_check(options, error) ? psk_store_start_job(store, error) : NULL;
    PskHarvest harvest = {options, task, report};
    g_autoptr(PskSink) sink = job ? psk_sink_new(NULL, task, sort_article, &harvest, error) : NULL;
    if (!sink)
        return FALSE;
    g_autoptr(PskHttp) http = psk_http_new(&options->http);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) fresh = g_ptr_array_new_with_free_func(free_unless_moved);
    harvest = (PskHarvest){options, task, report, http, sink, psk_inbox_new(store), seen, fresh};
    gboolean done = run_rounds(&harvest, feeds, error);
    report->n_new = harvest.inbox.n_new;
    report->n_skipped = psk_sink_count_skipped(sink);
    psk_inbox_clear(&harvest.inbox);
    return done;
}

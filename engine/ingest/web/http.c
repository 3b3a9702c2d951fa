#include "ingest/web/http.h"

#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/web/address.h"

enum { MOST_AT_ONCE = 12, LONGEST_WAIT_SECONDS = 10, POLL_MILLISECONDS = 50 };

typedef struct {
    PskDestination target;
    PskRequestFlags flags;
    PskResponseFunc done;
    gpointer user_data;
    guint n_redirects;
    gboolean was_repeated;
    gboolean went_temporary; /* some redirect on the way was not permanent */
    char *moved_to;
} Job;

typedef struct {
    GQueue waiting;
    Job *job; /* under way, with its transfer */
    PskTransfer *transfer;
    double delay;
    gint64 last_end, not_before; /* on the monotonic clock */
    gboolean is_rate_limited;
} Host;

struct PskHttp {
    PskHttpOptions options;
    CURLM *multi;
    GHashTable *hosts_by_name;
    GPtrArray *hosts;
    guint n_running;
    guint n_added, n_answered;
};

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->target.url);
    g_free(job->target.etag);
    g_free(job->target.last_modified);
    g_free(job->moved_to);
    g_free(job);
}

PskHttp *psk_http_new(const PskHttpOptions *options)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    PskHttp *http = g_new(PskHttp, 1);
    *http = (PskHttp){*options, curl_multi_init(),
                      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      g_ptr_array_new_with_free_func(g_free)};
    return http;
}

static void end_transfer(PskHttp *http, Host *host)
{
    curl_multi_remove_handle(http->multi, psk_transfer_get_handle(host->transfer));
    g_clear_pointer(&host->transfer, psk_transfer_free);
    host->last_end = g_get_monotonic_time();
    http->n_running--;
}

void psk_http_free(PskHttp *http)
{
    for (guint i = 0; i < http->hosts->len; i++) {
        Host *host = http->hosts->pdata[i];
        if (host->transfer)
            end_transfer(http, host);
        g_clear_pointer(&host->job, job_free);
        g_queue_clear_full(&host->waiting, job_free);
    }
    g_ptr_array_unref(http->hosts);
    g_hash_table_unref(http->hosts_by_name);
    curl_multi_cleanup(http->multi);
    curl_global_cleanup();
    g_free(http);
}

/* An address that is not HTTP is queued under the host "", and fails when its turn comes. */
static Host *get_host(PskHttp *http, const char *url)
{
    g_autoptr(GUri) uri = psk_web_url_parse(url);
    g_autofree char *name = g_ascii_strdown(uri ? g_uri_get_host(uri) : "", -1);
    Host *host = g_hash_table_lookup(http->hosts_by_name, name);
    if (!host) {
        host = g_new0(Host, 1);
        host->delay = http->options.delay;
        g_ptr_array_add(http->hosts, host);
        g_hash_table_insert(http->hosts_by_name, g_steal_pointer(&name), host);
    }
    return host;
}

void psk_http_add(PskHttp *http, const PskRequest *request)
{
    Job *job = g_new(Job, 1);
    *job = (Job){{g_strdup(request->url), g_strdup(request->etag), g_strdup(request->last_modified),
                  http->options.allow_private || (request->flags & PSK_REQUEST_TRUSTED)},
                 request->flags,
                 request->done,
                 request->user_data};
    g_queue_push_tail(&get_host(http, request->url)->waiting, job);
    http->n_added++;
}

void psk_http_slow_down(PskHttp *http, const char *url, double delay)
{
    Host *host = get_host(http, url);
    host->delay = MAX(host->delay, delay);
}

/* Takes the job and the response. */
static gboolean answer(PskHttp *http, Job *job, PskResponse *response, GError **error)
{
    http->n_answered++;
    gboolean going_on = job->done(response, job->moved_to, job->user_data, error);
    psk_response_free(response);
    job_free(job);
    return going_on;
}

static PskResponse *find_refusal(const Host *host, const Job *job)
{
    const char *url = job->target.url;
    g_autoptr(GUri) uri = psk_web_url_parse(url);
    if (!uri)
        return psk_response_new_failed(url, "not an http or https address");
    if (job->n_redirects > PSK_MOST_REDIRECTS)
        return psk_response_new_failed(url, "more than %d redirects", PSK_MOST_REDIRECTS);
    if (host->is_rate_limited && (job->flags & PSK_REQUEST_IN_BULK))
        return psk_response_new_failed(url, "not asked, since its host wants fewer requests");
    return NULL;
}

static gboolean is_ready(const Host *host)
{
    gint64 now = g_get_monotonic_time();
    return now >= host->not_before &&
           (!host->last_end || now >= host->last_end + (gint64)(host->delay * G_USEC_PER_SEC));
}

static gboolean start_next(PskHttp *http, Host *host, GError **error)
{
    while (!host->job && host->waiting.length > 0 && http->n_running < MOST_AT_ONCE) {
        PskResponse *refusal = find_refusal(host, g_queue_peek_head(&host->waiting));
        if (!refusal && !is_ready(host))
            break;
        Job *job = g_queue_pop_head(&host->waiting);
        if (refusal) {
            if (!answer(http, job, refusal, error))
                return FALSE;
            continue;
        }
        host->job = job;
        host->transfer = psk_transfer_new(&job->target, http->options.timeout);
        curl_easy_setopt(psk_transfer_get_handle(host->transfer), CURLOPT_PRIVATE, host);
        curl_multi_add_handle(http->multi, psk_transfer_get_handle(host->transfer));
        http->n_running++;
    }
    return TRUE;
}

static void follow(PskHttp *http, Job *job, const PskResponse *response)
{
    job->n_redirects++;
    job->went_temporary |= response->status != 301 && response->status != 308;
    if (!job->went_temporary) {
        g_free(job->moved_to);
        job->moved_to = g_strdup(response->location);
    }
    if (!http->options.allow_private &&
        !psk_redirect_keeps_trust(job->target.url, response->location))
        job->target.may_be_private = FALSE;
    g_free(job->target.url);
    job->target.url = g_strdup(response->location);
    g_queue_push_head(&get_host(http, job->target.url)->waiting, job);
}

static gboolean finish(PskHttp *http, Host *host, CURLcode result, GError **error)
{
    g_autoptr(PskResponse) response =
        psk_transfer_finish(host->transfer, result, http->options.private_option);
    Job *job = g_steal_pointer(&host->job);
    end_transfer(http, host);
    if (response->location && !(job->flags & PSK_REQUEST_NO_REDIRECTS)) {
        follow(http, job, response);
        return TRUE;
    }
    if (response->retry_after > 0 && response->retry_after <= LONGEST_WAIT_SECONDS) {
        host->not_before = host->last_end + response->retry_after * G_USEC_PER_SEC;
        if (!job->was_repeated) {
            job->was_repeated = TRUE;
            g_queue_push_head(&host->waiting, job);
            return TRUE;
        }
    }
    if ((job->flags & PSK_REQUEST_IN_BULK) &&
        (response->status == 429 || response->retry_after > 0))
        host->is_rate_limited = TRUE;
    return answer(http, job, g_steal_pointer(&response), error);
}

static gboolean step(PskHttp *http, GError **error)
{
    for (guint i = 0; i < http->hosts->len; i++) {
        if (!start_next(http, http->hosts->pdata[i], error))
            return FALSE;
    }
    int count;
    CURLMcode code = curl_multi_poll(http->multi, NULL, 0, POLL_MILLISECONDS, NULL);
    if (code == CURLM_OK)
        code = curl_multi_perform(http->multi, &count);
    if (code != CURLM_OK)
        return psk_fail(error, PSK_ERROR_FAILED, "libcurl: %s", curl_multi_strerror(code));
    for (CURLMsg *message; (message = curl_multi_info_read(http->multi, &count));) {
        char *host;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &host);
        if (!finish(http, (Host *)host, message->data.result, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_http_run(PskHttp *http, const PskTask *task, const char *stage, GError **error)
{
    while (http->n_answered < http->n_added) {
        if (!psk_task_report(task, stage, http->n_answered, http->n_added, error) ||
            !step(http, error))
            return FALSE;
    }
    http->n_added = http->n_answered = 0;
    return TRUE;
}

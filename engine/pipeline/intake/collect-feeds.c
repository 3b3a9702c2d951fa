#include "pipeline/intake/collect-feeds.h"

#include "base/hash.h"
#include "ingest/web/address.h"
#include "store/feeds.h"

/* So that one mistaken header cannot silence a feed for good. */
enum { LONGEST_RETRY_AFTER = 7 * PSK_SECONDS_PER_DAY };

typedef struct {
    PskCollection *collection;
    const char *url; /* as listed, with its secrets */
    char *name;      /* for messages */
    PskFeedState state;
    char *failure;
} Poll;

static gint64 get_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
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
    g_string_printf(message, "%s: %s", poll->name, problem);
    g_autofree char *last_address = psk_address_dup_redacted(response->url);
    if (!g_str_equal(response->url, poll->url))
        g_string_append_printf(message, " (at %s)", last_address);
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
    poll->failure = psk_credentials_dup_redacted(poll->collection->credentials, message->str);
}

/* An address with a secret is not remembered: the redirect is followed again next time. */
static void note_success(Poll *poll, const char *moved_to)
{
    g_autofree char *redacted = moved_to ? psk_address_dup_redacted(moved_to) : NULL;
    if (moved_to && g_str_equal(redacted, moved_to))
        replace(&poll->state.location, moved_to);
    poll->state.last_success = get_now();
    poll->state.failures = 0;
}

static gboolean take_feed(const PskResponse *response, const char *moved_to, gpointer data,
                          GError **error)
{
    Poll *poll = data;
    PskCollection *collection = poll->collection;
    g_autoptr(PskCredentials) credentials = psk_credentials_new(poll->url);
    psk_credentials_add(credentials, response->url);
    guint64 skipped_before = psk_sink_count_skipped(collection->sink);
    g_autofree char *problem = NULL;
    if (response->status != 304 &&
        !psk_collection_add_feed(collection, response, credentials, &problem, error))
        return FALSE;
    if (problem) {
        note_failure(poll, response, problem);
    } else if (response->status == 304) {
        collection->report->n_feeds_unchanged++;
        note_success(poll, moved_to);
    } else {
        /* An item may have been skipped for being cut off on the way: ask for all of it again. */
        gboolean is_whole = psk_sink_count_skipped(collection->sink) == skipped_before;
        replace(&poll->state.etag, is_whole ? response->etag : "");
        replace(&poll->state.last_modified, is_whole ? response->last_modified : "");
        collection->report->n_feeds_read++;
        note_success(poll, moved_to);
    }
    return psk_store_save_feed(collection->batch.store, &poll->state, error);
}

static gboolean start_poll(Poll *poll, guint number, GError **error)
{
    PskCollection *collection = poll->collection;
    psk_credentials_add(collection->credentials, poll->url);
    /* Two feeds may differ in their secrets alone. Messages tell them apart by their place in the
     * list, and the project by a hash that is too short to betray a secret. */
    g_autofree char *redacted = psk_address_dup_redacted(poll->url);
    gboolean is_plain = g_str_equal(redacted, poll->url);
    poll->name = is_plain ? g_strdup(redacted) : g_strdup_printf("%s (feed %u)", redacted, number);
    g_autofree char *key =
        is_plain ? g_strdup(redacted)
                 : g_strdup_printf("%s#%04x", redacted, (guint16)psk_hash_string(poll->url));
    const PskFeedState *state = &poll->state;
    if (!psk_store_load_feed(collection->batch.store, key, &poll->state, error))
        return FALSE;
    if (state->not_before > get_now()) {
        collection->report->n_feeds_waiting++;
        psk_task_notice(&collection->redacting_task, "%s: left until %s, as it asked", poll->name,
                        psk_time_format(state->not_before).text);
        return TRUE;
    }
    const char *url = *state->location ? state->location : poll->url;
    PskRequestFlags flags = psk_redirect_keeps_trust(poll->url, url) ? PSK_REQUEST_TRUSTED : 0;
    psk_http_add(collection->http,
                 &(PskRequest){url, flags, take_feed, poll, state->etag, state->last_modified});
    return TRUE;
}

gboolean psk_collect_feeds(PskCollection *collection, const char *const *feeds, GError **error)
{
    guint n = g_strv_length((char **)feeds);
    g_autofree Poll *polls = g_new0(Poll, n);
    gboolean done = TRUE;
    for (guint i = 0; done && i < n; i++) {
        polls[i] = (Poll){collection, feeds[i]};
        done = start_poll(&polls[i], i + 1, error);
    }
    done = done && psk_http_run(collection->http, collection->task, "Polling feeds", error);
    for (guint i = 0; i < n; i++) {
        if (polls[i].failure)
            g_ptr_array_add(collection->report->failures, polls[i].failure);
        psk_feed_state_clear(&polls[i].state);
        g_free(polls[i].name);
    }
    collection->report->all_feeds_failed = collection->report->failures->len == n;
    return done;
}

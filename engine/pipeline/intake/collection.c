#include "pipeline/intake/collection.h"

#include "ingest/input.h"

static void pass_on_notice(const char *message, gpointer data)
{
    const PskCollection *collection = data;
    g_autofree char *redacted = psk_credentials_dup_redacted(collection->credentials, message);
    psk_task_notice(collection->task, "%s", redacted);
}

/* With pages, a known item may have its page's lead by now, and the feed's is no new version. */
static gboolean add_item(PskArticle *taken, gpointer data, GError **error)
{
    PskCollection *collection = data;
    g_autoptr(PskArticle) item = taken;
    gboolean is_duplicate, is_known;
    if (!psk_duplicates_check(collection->duplicates, item, &is_duplicate, error))
        return FALSE;
    if (is_duplicate)
        return TRUE;
    if (!psk_store_has_article(collection->batch.store, item, &is_known, error))
        return FALSE;
    if (!is_known &&
        g_hash_table_add(collection->new_keys, g_strconcat(item->outlet, "\n", item->id, NULL)))
        g_ptr_array_add(collection->new_items, psk_article_copy(item));
    else if (collection->options->fetch_pages)
        return TRUE;
    return psk_article_batch_add(g_steal_pointer(&item), &collection->batch, error);
}

gboolean psk_collection_init(PskCollection *collection, PskStore *store,
                             const PskCollectOptions *options, const PskTask *task,
                             PskCollectReport *report, GError **error)
{
    *collection = (PskCollection){
        options,
        task,
        report,
        .credentials = psk_credentials_new(options->search_template),
        .redacting_task = {.cancellable = task ? task->cancellable : NULL,
                           .notice = pass_on_notice,
                           .user_data = collection},
        .http = psk_http_new(&options->http),
        .batch = psk_article_batch_new(store),
        .duplicates = psk_duplicates_new(&collection->batch, options->fetch_pages),
        .new_items = g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free),
        .new_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    collection->sink = psk_sink_new(NULL, &collection->redacting_task, add_item, collection, error);
    return collection->sink != NULL;
}

void psk_collection_clear(PskCollection *collection)
{
    g_clear_pointer(&collection->sink, psk_sink_free);
    g_clear_pointer(&collection->http, psk_http_free);
    g_clear_pointer(&collection->credentials, psk_credentials_free);
    g_clear_pointer(&collection->new_items, g_ptr_array_unref);
    g_clear_pointer(&collection->new_keys, g_hash_table_unref);
    g_clear_pointer(&collection->duplicates, psk_duplicates_free);
    psk_article_batch_clear(&collection->batch);
}

gboolean psk_collection_add_feed(PskCollection *collection, const PskResponse *response,
                                 const PskCredentials *credentials, char **problem, GError **error)
{
    if (response->failure) {
        *problem = g_strdup(response->failure);
        return TRUE;
    }
    g_autoptr(GError) failure = NULL;
    g_autoptr(PskSource) source = psk_response_open(response, &failure);
    psk_sink_set_origin(collection->sink, g_get_real_time() / G_USEC_PER_SEC, credentials);
    gboolean was_read = source && psk_input_read_feed(source, collection->sink, &failure);
    if (!psk_article_batch_flush(&collection->batch, error))
        return FALSE;
    if (was_read)
        return TRUE;
    if (psk_sink_has_stopped(collection->sink)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    /* The message starts with the source's name, which the caller gives in its own way. */
    g_autofree char *name = psk_address_dup_redacted(response->url);
    const char *cause =
        failure->message + (g_str_has_prefix(failure->message, name) ? strlen(name) : 0);
    *problem = g_strconcat(cause[0] == ':' && cause[1] != ' ' ? "line " : "",
                           cause + strspn(cause, ": "), NULL);
    return TRUE;
}

#include "ingest/formats/bluesky.h"

enum { MOST_HELD = 50000 };

static const char SCHEME[] = "at://", POST[] = "app.bsky.feed.post";

struct PskJetstream {
    PskSink *sink;
    GQueue held;        /* of PskRecord, oldest first */
    GHashTable *by_id;  /* the latest held record of each post */
    GHashTable *closed; /* the accounts whose posts are not public */
};

/* The labels for what is shown only to members, or has been taken down. */
static gboolean is_hidden(json_object *labels)
{
    return psk_json_find_with(labels, "val", "!no-unauthenticated") ||
           psk_json_find_with(labels, "val", "!hide") ||
           psk_json_find_with(labels, "val", "!takedown");
}

/* `address` is at://AUTHOR/app.bsky.feed.post/KEY. */
static void read_content(json_object *content, const char *address, PskRecord *record)
{
    json_object *languages = psk_json_find(content, "langs");
    psk_record_mark_private_if(record, is_hidden(psk_json_find(content, "labels.values")));
    psk_record_set_from(record, PSK_FIELD_ID, address, "uri");
    psk_json_take(record, PSK_FIELD_DATE, content, "createdAt", "created_at", NULL);
    psk_json_take(record, PSK_FIELD_TEXT, content, "text", "embed.external.title", NULL);
    if (json_object_is_type(languages, json_type_array))
        psk_record_set_from(record, PSK_FIELD_LANGUAGE,
                            psk_json_get_text(json_object_array_get_idx(languages, 0)), "langs");
    g_auto(GStrv) parts = g_strsplit(address + strlen(SCHEME), "/", 3);
    if (g_strv_length(parts) == 3) {
        const char *handle = record->values[PSK_FIELD_OUTLET];
        g_autofree char *url = g_strdup_printf("https://bsky.app/profile/%s/post/%s",
                                               handle ? handle : parts[0], parts[2]);
        psk_record_set_from(record, PSK_FIELD_URL, url, "uri");
    }
}

static const char *get_address(json_object *object)
{
    const char *address = psk_json_find_text(object, "uri");
    return address && g_str_has_prefix(address, SCHEME) ? address : NULL;
}

gboolean psk_bluesky_read(json_object *post, PskRecord *record)
{
    if (psk_json_find_text(post, "text") || psk_json_find_text(post, "full_text"))
        return FALSE;
    if (json_object_is_type(psk_json_find(post, "post"), json_type_object))
        post = psk_json_find(post, "post");
    const char *address = get_address(post);
    if (!address)
        return FALSE;
    psk_record_mark_private_if(record, is_hidden(psk_json_find(post, "labels")) ||
                                           is_hidden(psk_json_find(post, "author.labels")));
    psk_json_take(record, PSK_FIELD_OUTLET, post, "author.handle", NULL);
    read_content(psk_json_find(post, psk_json_find(post, "record") ? "record" : "value"), address,
                 record);
    return TRUE;
}

gboolean psk_bluesky_is_no_article(json_object *object)
{
    const char *address = get_address(object);
    const char *collection = address ? strstr(address, "/app.bsky.") : NULL;
    return collection && !g_str_has_prefix(collection, "/app.bsky.feed.post/");
}

static void free_record(gpointer record)
{
    psk_record_clear(record);
    g_free(record);
}

PskJetstream *psk_jetstream_new(PskSink *sink)
{
    PskJetstream *stream = g_new(PskJetstream, 1);
    *stream = (PskJetstream){sink, G_QUEUE_INIT,
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return stream;
}

void psk_jetstream_free(PskJetstream *stream)
{
    g_queue_clear_full(&stream->held, free_record);
    g_hash_table_unref(stream->by_id);
    g_hash_table_unref(stream->closed);
    g_free(stream);
}

/* Version 2 wraps the event, and has the commit's members in the event itself. */
static json_object *unwrap(json_object *event)
{
    return psk_json_find(event, "did") ? event : psk_json_find(event, "payload");
}

gboolean psk_jetstream_is_event(json_object *object)
{
    json_object *event = unwrap(object);
    const char *type = psk_json_find_text(event, "$type");
    if (!psk_json_find_text(event, "did"))
        return FALSE;
    return (type && g_str_has_prefix(type, "network.bsky.jetstream.")) ||
           psk_json_find(event, "commit.collection") || psk_json_find(event, "identity.did") ||
           psk_json_find(event, "account.active");
}

static gboolean release(PskJetstream *stream, guint n_to_hold, GError **error)
{
    gboolean going_on = TRUE;
    while (going_on && stream->held.length > n_to_hold) {
        PskRecord *post = g_queue_pop_head(&stream->held);
        const char *account = post->values[PSK_FIELD_OUTLET];
        if (g_hash_table_lookup(stream->by_id, post->values[PSK_FIELD_ID]) == post)
            g_hash_table_remove(stream->by_id, post->values[PSK_FIELD_ID]);
        psk_record_mark_private_if(post, account && g_hash_table_contains(stream->closed, account));
        going_on = psk_sink_add(stream->sink, post, error);
        free_record(post);
    }
    return going_on;
}

/* Returns whether the commit holds a new post with words. */
static gboolean read_commit(PskJetstream *stream, json_object *commit, const char *account,
                            guint64 line)
{
    const char *key = psk_json_find_text(commit, "rkey");
    if (!key || g_strcmp0(psk_json_find_text(commit, "collection"), POST) != 0)
        return FALSE;
    g_autofree char *address = g_strchomp(g_strconcat(SCHEME, account, "/", POST, "/", key, NULL));
    PskRecord *earlier = g_hash_table_lookup(stream->by_id, address);
    if (earlier && g_strcmp0(psk_json_find_text(commit, "operation"), "delete") == 0)
        psk_record_mark_private_if(earlier, TRUE);
    PskRecord post = {line};
    psk_record_set_from(&post, PSK_FIELD_OUTLET, account, "did");
    read_content(psk_json_find(commit, "record"), address, &post);
    if (!psk_record_has_words(&post)) {
        psk_record_clear(&post);
        return FALSE;
    }
    /* An update, or the same event after a reconnection, takes the earlier one's place. */
    if (earlier) {
        psk_record_mark_private_if(&post, earlier->values[PSK_FIELD_PRIVATE] != NULL);
        psk_record_clear(earlier);
        *earlier = post;
    } else {
        g_queue_push_tail(&stream->held, g_memdup2(&post, sizeof post));
        g_hash_table_insert(stream->by_id, g_steal_pointer(&address), stream->held.tail->data);
    }
    return TRUE;
}

gboolean psk_jetstream_add(PskJetstream *stream, json_object *event, GError **error)
{
    event = unwrap(event);
    json_object *commit = psk_json_find(event, "commit") ? psk_json_find(event, "commit") : event;
    json_object *state = psk_json_find(event, "account") ? psk_json_find(event, "account") : event;
    const char *account = psk_json_find_text(event, "did");
    gboolean is_profile =
        g_strcmp0(psk_json_find_text(commit, "collection"), "app.bsky.actor.profile") == 0;
    if ((is_profile && is_hidden(psk_json_find(commit, "record.labels.values"))) ||
        (psk_json_find(state, "active") && !psk_json_is_true(state, "active")))
        g_hash_table_add(stream->closed, g_strdup(account));
    psk_sink_set_format(stream->sink, "Bluesky Jetstream");
    if (!read_commit(stream, commit, account, psk_json_get_line(event)))
        psk_sink_pass_over(stream->sink);
    return release(stream, MOST_HELD, error);
}

gboolean psk_jetstream_finish(PskJetstream *stream, GError **error)
{
    return release(stream, 0, error);
}

#include "ingest/formats/posts.h"

static const char *get(json_object *value, const char *path)
{
    return psk_json_get_text(psk_json_find(value, path));
}

static void set(PskRecord *record, PskField field, json_object *post, const char *path)
{
    psk_record_set(record, field, get(post, path));
}

/* The first object in `array` whose member `name` is `wanted`. */
static json_object *find_with(json_object *array, const char *name, const char *wanted)
{
    gsize length =
        json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
    for (gsize i = 0; wanted && i < length; i++) {
        json_object *element = json_object_array_get_idx(array, i);
        if (g_strcmp0(get(element, name), wanted) == 0)
            return element;
    }
    return NULL;
}

static void mark_private_if(PskRecord *record, gboolean is_private)
{
    psk_record_set(record, PSK_FIELD_PRIVATE, is_private ? "true" : NULL);
}

static gboolean is_protected(json_object *user)
{
    return json_object_get_boolean(psk_json_find(user, "protected"));
}

static void read_tweet(json_object *tweet, PskRecord *record)
{
    mark_private_if(record, is_protected(psk_json_find(tweet, "user")) ||
                                is_protected(psk_json_find(tweet, "author")));
    set(record, PSK_FIELD_ID, tweet, "id_str");
    set(record, PSK_FIELD_ID, tweet, "id");
    set(record, PSK_FIELD_DATE, tweet, "created_at");
    set(record, PSK_FIELD_TEXT, tweet, "note_tweet.text");
    set(record, PSK_FIELD_TEXT, tweet, "extended_tweet.full_text");
    set(record, PSK_FIELD_TEXT, tweet, "full_text");
    set(record, PSK_FIELD_TEXT, tweet, "text");
    set(record, PSK_FIELD_LANGUAGE, tweet, "lang");
    set(record, PSK_FIELD_OUTLET, tweet, "user.screen_name");
    set(record, PSK_FIELD_OUTLET, tweet, "author.username");
    const char *account = record->values[PSK_FIELD_OUTLET], *id = record->values[PSK_FIELD_ID];
    if (id) {
        g_autofree char *url =
            g_strdup_printf("https://twitter.com/%s/status/%s", account ? account : "i", id);
        psk_record_set(record, PSK_FIELD_URL, url);
    }
    set(record, PSK_FIELD_OUTLET, tweet, "author_id");
    set(record, PSK_FIELD_OUTLET, tweet, "user.id_str");
}

/* The NAME of "RT @NAME: ...". */
static char *dup_retweeted_account(const char *text)
{
    static const char start[] = "RT @";
    if (!text || !g_str_has_prefix(text, start))
        return NULL;
    return g_strndup(text + strlen(start), strcspn(text + strlen(start), ": "));
}

static PskPostOutcome read_twitter_2(json_object *tweet, json_object *includes, PskRecord *record)
{
    json_object *reference =
        find_with(psk_json_find(tweet, "referenced_tweets"), "type", "retweeted");
    g_autofree char *named = reference ? dup_retweeted_account(get(tweet, "text")) : NULL;
    /* Some collectors write the original into the reference itself. */
    if (reference && get(reference, "text"))
        tweet = reference;
    else if (reference)
        tweet = find_with(psk_json_find(includes, "tweets"), "id", get(reference, "id"));
    if (!tweet)
        return PSK_POST_LACKS_ORIGINAL;
    json_object *user = find_with(psk_json_find(includes, "users"), "id", get(tweet, "author_id"));
    mark_private_if(record, is_protected(user));
    set(record, PSK_FIELD_OUTLET, user, "username");
    psk_record_set(record, PSK_FIELD_OUTLET, named);
    read_tweet(tweet, record);
    return PSK_POST_READ;
}

static void read_mastodon(json_object *status, PskRecord *record)
{
    const char *visibility = get(status, "visibility");
    mark_private_if(record, visibility && !g_str_equal(visibility, "public") &&
                                !g_str_equal(visibility, "unlisted"));
    set(record, PSK_FIELD_ID, status, "id");
    set(record, PSK_FIELD_DATE, status, "created_at");
    set(record, PSK_FIELD_TEXT, status, "content");
    set(record, PSK_FIELD_LANGUAGE, status, "language");
    set(record, PSK_FIELD_URL, status, "url");
    set(record, PSK_FIELD_URL, status, "uri");
    /* Not "acct", which has the server's name after it or not, depending on who was asked. */
    set(record, PSK_FIELD_OUTLET, status, "account.username");
    set(record, PSK_FIELD_OUTLET, status, "account.acct");
}

/* Bluesky's labels for what is shown only to members, or has been taken down. */
static gboolean is_hidden(json_object *labels)
{
    return find_with(labels, "val", "!no-unauthenticated") || find_with(labels, "val", "!hide") ||
           find_with(labels, "val", "!takedown");
}

/* `address` is at://AUTHOR/app.bsky.feed.post/KEY. */
static void read_bluesky(json_object *post, const char *address, PskRecord *record)
{
    json_object *content = psk_json_find(post, psk_json_find(post, "record") ? "record" : "value");
    json_object *languages = psk_json_find(content, "langs");
    mark_private_if(record, is_hidden(psk_json_find(post, "labels")) ||
                                is_hidden(psk_json_find(post, "author.labels")) ||
                                is_hidden(psk_json_find(content, "labels.values")));
    psk_record_set(record, PSK_FIELD_ID, address);
    set(record, PSK_FIELD_DATE, content, "createdAt");
    set(record, PSK_FIELD_TEXT, content, "text");
    set(record, PSK_FIELD_TEXT, content, "embed.external.title");
    if (json_object_is_type(languages, json_type_array))
        psk_record_set(record, PSK_FIELD_LANGUAGE,
                       psk_json_get_text(json_object_array_get_idx(languages, 0)));
    set(record, PSK_FIELD_OUTLET, post, "author.handle");
    g_auto(GStrv) parts = g_strsplit(address + strlen("at://"), "/", 3);
    if (g_strv_length(parts) == 3) {
        const char *handle = record->values[PSK_FIELD_OUTLET];
        g_autofree char *url = g_strdup_printf("https://bsky.app/profile/%s/post/%s",
                                               handle ? handle : parts[0], parts[2]);
        psk_record_set(record, PSK_FIELD_URL, url);
    }
}

static json_object *find_original(json_object *post, const char *name)
{
    json_object *original = psk_json_find(post, name);
    return json_object_is_type(original, json_type_object) ? original : post;
}

PskPostOutcome psk_post_read(json_object *post, json_object *includes, PskRecord *record)
{
    if (psk_json_find(post, "title"))
        return PSK_NOT_A_POST;
    gboolean has_text = get(post, "text") || get(post, "full_text");
    json_object *shown = find_original(post, "post");
    const char *address = get(shown, "uri");
    if (address && g_str_has_prefix(address, "at://") && !has_text)
        read_bluesky(shown, address, record);
    else if (get(post, "content") && (get(post, "account.acct") || get(post, "account.username")))
        read_mastodon(find_original(post, "reblog"), record);
    else if (has_text && get(post, "created_at") &&
             (get(post, "id_str") || get(post, "user.screen_name")))
        read_tweet(find_original(post, "retweeted_status"), record);
    else if (has_text && (includes || psk_json_find(post, "edit_history_tweet_ids") ||
                          psk_json_find(post, "referenced_tweets") ||
                          (get(post, "author_id") && get(post, "created_at"))))
        return read_twitter_2(post, includes, record);
    else
        return PSK_NOT_A_POST;
    return PSK_POST_READ;
}

gboolean psk_activity_is_private(json_object *object)
{
    json_object *to = psk_json_find(object, "to"), *cc = psk_json_find(object, "cc");
    if (!(to || cc) || !(psk_json_find(object, "actor") || psk_json_find(object, "attributedTo")))
        return FALSE;
    /* Each is an address or a list of them, and the public has three spellings. */
    g_autofree char *audience =
        g_strconcat(json_object_to_json_string(to), json_object_to_json_string(cc), NULL);
    return !g_regex_match_simple("(activitystreams#|\"as:|\")Public\"", audience, G_REGEX_RAW, 0);
}

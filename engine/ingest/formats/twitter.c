#include "ingest/formats/twitter.h"

#include "ingest/records/conversion.h"

static const char RETWEET[] = "RT @";

/* X has renamed each "tweet" in a field's name to "post". */
static json_object *find_either(json_object *object, const char *new_name, const char *old_name)
{
    json_object *found = psk_json_find(object, new_name);
    return found ? found : psk_json_find(object, old_name);
}

static json_object *find_references(json_object *tweet)
{
    return find_either(tweet, "referenced_posts", "referenced_tweets");
}

static gboolean is_of_web_client(json_object *object)
{
    return psk_json_find(object, "rest_id") && psk_json_find_text(object, "legacy.full_text");
}

static gboolean is_of_api_1(json_object *object)
{
    return psk_json_find_text(object, "created_at") &&
           (psk_json_find_text(object, "id_str") || psk_json_find_text(object, "user.screen_name"));
}

gboolean psk_twitter_is_tweet(json_object *object, json_object *envelope)
{
    if (!psk_json_find_text(object, "text") && !psk_json_find_text(object, "full_text"))
        return is_of_web_client(object) || psk_json_find_text(object, "note_post.text");
    return is_of_api_1(object) || psk_json_find(envelope, "includes") || find_references(object) ||
           find_either(object, "edit_history_post_ids", "edit_history_tweet_ids") ||
           psk_json_find(object, "note_post") ||
           (psk_json_find_text(object, "author_id") && psk_json_find_text(object, "created_at"));
}

/* Since 2010 an id starts with the milliseconds since Twitter's epoch. */
static gboolean set_date_from_id(PskRecord *record, const char *spelling)
{
    const guint64 epoch = 1288834974657, least_id = (guint64)1 << 50;
    guint64 id;
    if (!record->values[PSK_FIELD_ID] ||
        !g_ascii_string_to_unsigned(record->values[PSK_FIELD_ID], 10, least_id, G_MAXINT64, &id,
                                    NULL))
        return FALSE;
    g_autofree char *time = g_strdup_printf("%" G_GUINT64_FORMAT, (id >> 22) + epoch);
    psk_record_replace(record, PSK_FIELD_DATE, time, spelling);
    return TRUE;
}

static void set_link(PskRecord *record)
{
    const char *account = record->values[PSK_FIELD_OUTLET], *id = record->values[PSK_FIELD_ID];
    g_autofree char *url =
        id ? g_strdup_printf("https://twitter.com/%s/status/%s", account ? account : "i", id)
           : NULL;
    psk_record_set_from(record, PSK_FIELD_URL, url, "id");
}

static void read_fields(json_object *tweet, PskRecord *record)
{
    psk_record_mark_private_if(record, psk_json_is_true(tweet, "user.protected") ||
                                           psk_json_is_true(tweet, "author.protected") ||
                                           psk_json_is_true(tweet, "scopes.followers"));
    psk_json_take(record, PSK_FIELD_ID, tweet, "id_str", "id", NULL);
    psk_json_take(record, PSK_FIELD_DATE, tweet, "created_at", NULL);
    if (!record->values[PSK_FIELD_DATE])
        set_date_from_id(record, "id");
    psk_json_take(record, PSK_FIELD_TITLE, tweet, "article.title", NULL);
    psk_json_take(record, PSK_FIELD_TEXT, tweet, "note_post.text", "note_tweet.text",
                  "extended_tweet.full_text", "full_text", "text", NULL);
    psk_json_take(record, PSK_FIELD_LANGUAGE, tweet, "lang", NULL);
    psk_json_take(record, PSK_FIELD_OUTLET, tweet, "user.screen_name", "author.username",
                  "username", NULL);
    set_link(record);
    psk_json_take(record, PSK_FIELD_OUTLET, tweet, "author_id", "user.id_str", NULL);
}

/* The NAME of "RT @NAME: ...". */
static char *dup_retweeted_account(const char *text)
{
    if (!text || !g_str_has_prefix(text, RETWEET))
        return NULL;
    return g_strndup(text + strlen(RETWEET), strcspn(text + strlen(RETWEET), ": "));
}

static gboolean read_api_2(json_object *tweet, json_object *includes, PskRecord *record)
{
    json_object *reference = psk_json_find_with(find_references(tweet), "type", "retweeted");
    g_autofree char *named =
        reference ? dup_retweeted_account(psk_json_find_text(tweet, "text")) : NULL;
    /* Some collectors write the original into the reference itself. */
    if (reference && psk_json_find_text(reference, "text"))
        tweet = reference;
    else if (reference)
        tweet = psk_json_find_with(find_either(includes, "posts", "tweets"), "id",
                                   psk_json_find_text(reference, "id"));
    if (!tweet)
        return FALSE;
    json_object *user = psk_json_find_with(psk_json_find(includes, "users"), "id",
                                           psk_json_find_text(tweet, "author_id"));
    psk_record_mark_private_if(record, psk_json_is_true(user, "protected"));
    psk_record_set_from(record, PSK_FIELD_OUTLET, psk_json_find_text(user, "username"),
                        "includes.users.username");
    psk_record_set_from(record, PSK_FIELD_OUTLET, named, "RT @NAME");
    read_fields(tweet, record);
    return TRUE;
}

/* The fields of 1.1 are under "legacy", and the rest lies around them. */
static void read_web_client(json_object *tweet, PskRecord *record)
{
    json_object *original = psk_json_find(tweet, "legacy.retweeted_status_result.result");
    original = psk_json_find(original, "tweet") ? psk_json_find(original, "tweet") : original;
    tweet = is_of_web_client(original) ? original : tweet;
    json_object *user = psk_json_find(tweet, "core.user_results.result");
    psk_record_mark_private_if(record,
                               psk_json_is_true(user, "legacy.protected") ||
                                   psk_json_is_true(user, "privacy.protected") ||
                                   psk_json_find(tweet, "trusted_friends_info_result") ||
                                   psk_json_find(tweet, "exclusiveTweetInfo") ||
                                   g_strcmp0(psk_json_find_text(tweet, "legacy.limited_actions"),
                                             "limit_trusted_friends_tweet") == 0);
    psk_json_take(record, PSK_FIELD_OUTLET, user, "core.screen_name", "legacy.screen_name", NULL);
    psk_json_take(record, PSK_FIELD_TEXT, tweet, "note_tweet.note_tweet_results.result.text", NULL);
    read_fields(psk_json_find(tweet, "legacy"), record);
}

gboolean psk_twitter_read(json_object *tweet, json_object *envelope, PskRecord *record)
{
    if (is_of_web_client(tweet)) {
        read_web_client(tweet, record);
    } else if (is_of_api_1(tweet)) {
        json_object *original = psk_json_find(tweet, "retweeted_status");
        read_fields(json_object_is_type(original, json_type_object) ? original : tweet, record);
    } else {
        return read_api_2(tweet, psk_json_find(envelope, "includes"), record);
    }
    return TRUE;
}

void psk_twitter_credit_retweet(PskRecord *record)
{
    const char *text = record->values[PSK_FIELD_TEXT];
    g_autofree char *account = dup_retweeted_account(text);
    const char *rest = account ? text + strlen(RETWEET) + strlen(account) : "";
    if (*rest != ':' || !rest[1] || record->values[PSK_FIELD_OUTLET])
        return;
    psk_record_set_from(record, PSK_FIELD_OUTLET, account, "RT @NAME");
    psk_record_replace(record, PSK_FIELD_TEXT, rest + 1, record->names[PSK_FIELD_TEXT].spelling);
}

PskTwarcColumns psk_twarc_find_columns(char *const *header, guint n_columns)
{
    PskTwarcColumns columns = {FALSE, -1, -1};
    for (guint i = 0; i < n_columns; i++) {
        if (psk_names_match(header[i], "referenced_tweets.retweeted.id") ||
            psk_names_match(header[i], "referenced_posts.retweeted.id"))
            columns.retweeted_id = (int)i;
        else if (psk_names_match(header[i], "retweeted_username"))
            columns.retweeted_account = (int)i;
        columns.is_twarc |= columns.retweeted_id >= 0 || psk_names_match(header[i], "__twarc.url");
    }
    return columns;
}

/* NULL unless the cell holds a whole id: a spreadsheet rounds long ones. */
static char *dup_id(const char *cell)
{
    gsize length = cell ? psk_id_get_length(cell) : 0;
    return length > 0 && strspn(cell, "0123456789") == length ? g_strndup(cell, length) : NULL;
}

/* twarc puts the original's text into a retweet's row, and writes a line break as \n. */
gboolean psk_twarc_mend_record(const PskTwarcColumns *columns, char *const *cells, guint n_cells,
                               PskRecord *record)
{
    if (!record->values[PSK_FIELD_TEXT])
        return TRUE;
    char *text = record->values[PSK_FIELD_TEXT], *end = text;
    for (const char *c = text; *c; c++) {
        gboolean is_break = c[0] == '\\' && c[1] == 'n';
        *end++ = is_break ? '\n' : *c;
        c += is_break;
    }
    *end = '\0';
    const char *original =
        (guint)columns->retweeted_id < n_cells ? cells[columns->retweeted_id] : "";
    gboolean is_retweet = g_ascii_isdigit(*original);
    g_autofree char *id = dup_id(is_retweet ? original : record->values[PSK_FIELD_ID]);
    if (id || is_retweet)
        psk_record_replace(record, PSK_FIELD_ID, id, record->names[PSK_FIELD_ID].spelling);
    if (is_retweet) {
        const char *account =
            (guint)columns->retweeted_account < n_cells ? cells[columns->retweeted_account] : "";
        if (!*account || g_str_has_prefix(text, RETWEET))
            return FALSE;
        psk_record_replace(record, PSK_FIELD_OUTLET, account, "retweeted_username");
        set_date_from_id(record, "referenced_tweets.retweeted.id");
    }
    if (id && record->names[PSK_FIELD_OUTLET].tier == PSK_TIER_SURE)
        set_link(record);
    return TRUE;
}

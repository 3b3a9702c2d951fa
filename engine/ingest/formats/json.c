/* Finds the articles in JSON values: a value is an article, a post, or an envelope around them. */
#include "base/error.h"
#include "ingest/formats/bluesky.h"
#include "ingest/formats/formats.h"
#include "ingest/formats/json-parts.h"
#include "ingest/formats/json-record.h"
#include "ingest/formats/json-repair.h"
#include "ingest/formats/posts.h"
#include "ingest/formats/telegram.h"
#include "ingest/formats/twitter.h"

enum { RECORDS_FOR_COLUMNS = 20 };

typedef struct {
    PskSink *sink;
    const PskFieldNames *names;
    gboolean is_twitter_export;
    PskJetstream *jetstream; /* NULL until its first event */
    guint64 n_values, n_records;
    gboolean has_lost_start; /* the file's first value was broken, or was a chat that may be */
} Reader;

/* The object that holds the articles being read. All that lies in a private one is private. */
typedef struct {
    json_object *object; /* NULL at the top */
    gboolean is_private;
} Envelope;

static gboolean is_whole(const PskRecord *record)
{
    return psk_record_has_words(record) &&
           (record->values[PSK_FIELD_DATE] || record->values[PSK_FIELD_TIME]);
}

/* Whether there is a dated article, or a post of any kind, anywhere in `value`. */
static gboolean holds_article(json_object *value, const PskFieldNames *names)
{
    for (gsize i = 0; psk_json_is_array(value) && i < json_object_array_length(value); i++) {
        if (holds_article(json_object_array_get_idx(value, i), names))
            return TRUE;
    }
    if (!psk_json_is_object(value))
        return FALSE;
    g_auto(PskRecord) record = {0};
    const char *format;
    if (psk_jetstream_is_event(value))
        return TRUE;
    PskPostOutcome outcome = psk_post_read(value, NULL, &record, &format);
    if (outcome == PSK_NOT_A_POST)
        psk_json_fill_record(&record, value, names);
    if (is_whole(&record) || outcome == PSK_POST_IS_NO_ARTICLE ||
        (outcome == PSK_POST_READ && record.values[PSK_FIELD_DATE]))
        return TRUE;
    struct json_object_iter member;
    json_object_object_foreachC(value, member)
    {
        if (holds_article(member.val, names))
            return TRUE;
    }
    return FALSE;
}

/* The array that holds a response's articles, found by its name. If the object has words and a date
 * of its own, the array must really hold an article. If it also has a link, it is an article.
 */
static json_object *find_list(json_object *object, const PskRecord *record,
                              const PskFieldNames *names)
{
    if (is_whole(record) && record->values[PSK_FIELD_URL])
        return NULL;
    struct json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        if (psk_json_is_array(member.val) && psk_field_names_is_list(names, member.key) &&
            (!is_whole(record) || holds_article(member.val, names)))
            return member.val;
    }
    return NULL;
}

/* An object that has words may still be an envelope, if they all come from nested objects:
 * {"tweet": {"text": ...}} fills the field "tweet_text". */
static gboolean may_be_envelope(json_object *object, const PskRecord *record,
                                const PskFieldNames *names)
{
    if (!psk_record_has_words(record))
        return TRUE;
    struct json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        const PskFieldName *name = psk_field_names_find(names, member.key);
        if (!psk_json_is_object(member.val) && name && name->field < PSK_FIELD_PRIVATE)
            return FALSE;
    }
    return TRUE;
}

static gboolean read_object(Reader *reader, json_object *object, Envelope outer, GError **error);

static gboolean read_within(Reader *reader, json_object *value, Envelope envelope, GError **error)
{
    if (psk_json_is_object(value))
        return read_object(reader, value, envelope, error);
    for (gsize i = 0; psk_json_is_array(value) && i < json_object_array_length(value); i++) {
        if (!read_within(reader, json_object_array_get_idx(value, i), envelope, error))
            return FALSE;
    }
    /* Mastodon's likes and bookmarks are lists of addresses. */
    if (psk_json_get_text(value) && psk_json_find(envelope.object, "orderedItems"))
        psk_sink_pass_over(reader->sink);
    else if (!psk_json_is_array(value))
        psk_sink_skip(reader->sink, psk_json_get_line(envelope.object),
                      "an element is not a JSON object");
    return TRUE;
}

/* An envelope of a kind that we do not know by name, such as articles under their ids. */
static gboolean read_members(Reader *reader, Envelope envelope, gboolean *found, GError **error)
{
    gboolean only_chats = psk_telegram_is_account(envelope.object);
    *found = only_chats;
    struct json_object_iter member;
    json_object_object_foreachC(envelope.object, member)
    {
        if (g_str_equal(member.key, "includes") ||
            (only_chats && !g_str_has_suffix(member.key, "chats")) ||
            !holds_article(member.val, reader->names))
            continue;
        *found = TRUE;
        if (!read_within(reader, member.val, envelope, error))
            return FALSE;
    }
    return TRUE;
}

/* `members` is the post as any other object would be read. The user's names count in a post too. */
static gboolean add_post(Reader *reader, PskRecord *post, const PskRecord *members, GError **error)
{
    const PskImportOptions *options = psk_sink_get_options(reader->sink);
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *spelling = members->names[field].spelling;
        if (options->field_names[field] && members->values[field] &&
            g_strcmp0(spelling, post->names[field].spelling) != 0)
            psk_record_replace(post, field, members->values[field], spelling);
    }
    if (reader->is_twitter_export)
        psk_twitter_credit_retweet(post);
    if (psk_record_has_words(post))
        return psk_sink_add(reader->sink, post, error);
    psk_sink_pass_over(reader->sink); /* a picture alone */
    return TRUE;
}

static gboolean add_record(Reader *reader, PskRecord *record, json_object *object, Envelope outer,
                           GError **error)
{
    if (reader->n_records++ < RECORDS_FOR_COLUMNS && !record->values[PSK_FIELD_PRIVATE])
        psk_json_list_columns(object, reader->sink);
    psk_json_inherit_from_feed(record, outer.object, reader->sink);
    return psk_sink_add(reader->sink, record, error);
}

/* Whether what is left of an object that was cut off is a response, and not half of an article. */
static gboolean is_start_of_response(Reader *reader, json_object *object, const PskRecord *record)
{
    json_object *data = psk_json_find(object, "data");
    if (psk_json_is_array(data) && psk_json_find(json_object_array_get_idx(data, 0), "author_id")) {
        psk_sink_skip(reader->sink, record->line,
                      "its posts cannot be read without its end, which says whose are protected");
        return FALSE;
    }
    g_auto(PskRecord) post = {0};
    const char *format;
    return psk_post_read(object, NULL, &post, &format) == PSK_NOT_A_POST &&
           (!is_whole(record) || find_list(object, record, reader->names)) &&
           holds_article(object, reader->names);
}

static gboolean read_object(Reader *reader, json_object *object, Envelope outer, GError **error)
{
    g_auto(PskRecord) record = {psk_json_get_line(object)};
    if (psk_json_find(object, PSK_BROKEN_ELEMENT)) {
        psk_sink_skip(reader->sink, record.line, "it is not valid JSON");
        return TRUE;
    }
    if (!outer.is_private && psk_jetstream_is_event(object)) {
        if (!reader->jetstream)
            reader->jetstream = psk_jetstream_new(reader->sink);
        return psk_jetstream_add(reader->jetstream, object, error);
    }
    psk_json_fill_record(&record, object, reader->names);
    if (psk_json_find(object, PSK_CUT_OFF) && !is_start_of_response(reader, object, &record))
        return TRUE;
    psk_record_mark_private_if(&record, outer.is_private || psk_envelope_is_private(object));
    Envelope envelope = {object, record.values[PSK_FIELD_PRIVATE] != NULL};
    json_object *list = psk_telegram_get_messages(object);
    if (list)
        return read_within(reader, list, envelope, error);

    g_auto(PskRecord) post = {record.line};
    const char *format = NULL;
    switch (psk_post_read(object, outer.object, &post, &format)) {
    case PSK_POST_READ:
        psk_sink_set_format(reader->sink, format);
        psk_record_mark_private_if(&post, envelope.is_private);
        return add_post(reader, &post, &record, error);
    case PSK_POST_LACKS_ORIGINAL:
        psk_sink_skip(reader->sink, record.line,
                      "a retweet without its original; ask for expansions=%s",
                      psk_json_find(object, "referenced_posts") ? "referenced_posts"
                                                                : "referenced_tweets.id");
        return TRUE;
    case PSK_POST_IS_NO_ARTICLE:
        psk_sink_pass_over(reader->sink);
        return TRUE;
    case PSK_NOT_A_POST:
        break;
    }

    list = find_list(object, &record, reader->names);
    if (list)
        return read_within(reader, list, envelope, error);
    gboolean found = FALSE;
    if (may_be_envelope(object, &record, reader->names) &&
        !read_members(reader, envelope, &found, error))
        return FALSE;
    return found || add_record(reader, &record, object, outer, error);
}

/* As newsapi.org, the Guardian and X say it. */
static gboolean skip_error_response(json_object *value, PskSink *sink)
{
    json_object *errors = psk_json_find(value, "data") ? NULL : psk_json_find(value, "errors");
    json_object *body =
        psk_json_find(value, "response.status") ? psk_json_find(value, "response") : value;
    const char *message = NULL;
    if (psk_json_is_array(errors))
        message = psk_json_find_text(json_object_array_get_idx(errors, 0), "detail");
    else if (g_strcmp0(psk_json_find_text(body, "status"), "error") == 0)
        message = psk_json_find_text(body, "message");
    else if (psk_json_find(value, "detail") && psk_json_find(value, "status") &&
             psk_json_find(value, "type") && json_object_object_length(value) <= 4)
        message = psk_json_find_text(value, "detail");
    if (!message)
        return FALSE;
    g_autofree char *shown = g_strescape(message, "\"");
    psk_sink_skip(sink, psk_json_get_line(value), "the server answered with an error: %.200s",
                  shown);
    return TRUE;
}

static gboolean is_empty_list(json_object *value)
{
    return psk_json_is_array(value) && json_object_array_length(value) == 0;
}

/* A search that found nothing, where the response leaves its list out or keeps it deeper down. */
static gboolean is_empty_response(json_object *value)
{
    static const char *const lists[] = {"response.results", "response.docs", "data.children",
                                        "hits.hits"};
    gboolean is_empty = g_strcmp0(psk_json_find_text(value, "meta.result_count"), "0") == 0;
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        is_empty |= is_empty_list(psk_json_find(value, lists[i]));
    return is_empty;
}

static gboolean read_value(json_object *value, gpointer data, GError **error)
{
    Reader *reader = data;
    if (reader->n_values++ == 0)
        reader->has_lost_start = psk_sink_has_skipped_in_file(reader->sink);
    /* The rest of a broken chat comes as single messages, and nothing says that it was public. */
    if (reader->has_lost_start && psk_telegram_is_fragment(value))
        return read_object(reader, value, (Envelope){.is_private = TRUE}, error);
    reader->has_lost_start |= psk_telegram_get_messages(value) || psk_telegram_is_account(value);
    /* Most values are articles, and need none of these checks. */
    if (psk_json_find_text(value, "title") && !psk_json_find(value, "status"))
        return read_object(reader, value, (Envelope){0}, error);
    if (psk_json_holds_columns(value, reader->names)) {
        psk_sink_skip(reader->sink, psk_json_get_line(value),
                      "it is a table by columns; save an object for each row, as pandas does with "
                      "orient=\"records\"");
        return TRUE;
    }
    if (is_empty_response(value) && !holds_article(value, reader->names))
        return TRUE;
    return skip_error_response(value, reader->sink) ||
           read_object(reader, value, (Envelope){0}, error);
}

static gboolean read_private_value(json_object *value, gpointer reader, GError **error)
{
    return read_object(reader, value, (Envelope){.is_private = TRUE}, error);
}

static gboolean read_protection(json_object *value, gpointer data, GError **error)
{
    const char *time = psk_json_find_text(value, "protectedHistory.protectedAt");
    const char *action = psk_json_find_text(value, "protectedHistory.action");
    psk_account_export_note_protection(psk_sink_get_export(((Reader *)data)->sink),
                                       time ? time : "",
                                       !action || g_ascii_strcasecmp(action, "Unprotect") != 0);
    return TRUE;
}

static gboolean read_account(json_object *value, gpointer data, GError **error)
{
    PskAccountExport *export = psk_sink_get_export(((Reader *)data)->sink);
    const char *name = psk_json_find_text(value, "account.username");
    if (name && !export->name && g_utf8_validate(name, -1, NULL))
        export->name = g_strdup(name);
    return TRUE;
}

static gboolean read_values(PskSource *source, Reader *reader, PskJsonFunc read, GError **error)
{
    PskSink *sink = reader->sink;
    reader->names = psk_sink_get_field_names(sink);
    psk_sink_set_format(sink, "JSON");
    gboolean is_read = psk_json_for_each(source, sink, read, reader, error);
    if (!reader->jetstream)
        return is_read;
    /* The posts before the place where a file is damaged are kept. */
    GError *failure = NULL;
    if (!psk_sink_has_stopped(sink) && !psk_jetstream_finish(reader->jetstream, &failure)) {
        g_clear_error(error);
        g_propagate_error(error, failure);
        is_read = FALSE;
    }
    psk_jetstream_free(reader->jetstream);
    return is_read;
}

/* Each file of Twitter's account export is a script that assigns one array:
 * "window.YTD.tweets.part0 = [...]". Only the arrays of tweets were public. The rest holds
 * messages, Circle posts, deleted tweets and the like. */
gboolean psk_read_json(PskSource *source, PskSink *sink, GError **error)
{
    Reader reader = {sink};
    gsize length;
    const char *start = psk_source_peek(source, 200, &length, error);
    if (!start)
        return FALSE;
    const char *script = start + strspn(start, " \t\r\n");
    if (!g_str_has_prefix(script, "window.YTD."))
        return read_values(source, &reader, read_value, error);
    const char *array = script + strlen("window.YTD.");
    PskJsonFunc read = g_str_has_prefix(array, "protected_history.") ? read_protection
                       : g_str_has_prefix(array, "account.")         ? read_account
                                                                     : read_private_value;
    if (g_str_has_prefix(array, "tweet.") || g_str_has_prefix(array, "tweets.") ||
        g_str_has_prefix(array, "community_tweet.")) {
        read = read_value;
        reader.is_twitter_export = TRUE;
        psk_sink_hold_file(sink);
    }
    psk_source_skip(source, script - start + strcspn(script, "[\n"));
    return read_values(source, &reader, read, error);
}

/* A server's error, such as {"message": "Slow down"}, must not pass for an undated article. */
static gboolean read_feed_value(json_object *value, gpointer data, GError **error)
{
    Reader *reader = data;
    if (find_list(value, &(PskRecord){0}, reader->names) || is_empty_response(value) ||
        holds_article(value, reader->names))
        return read_value(value, reader, error);
    if (!skip_error_response(value, reader->sink))
        psk_sink_skip(reader->sink, psk_json_get_line(value), "JSON that is not a feed");
    return TRUE;
}

gboolean psk_read_json_feed(PskSource *source, PskSink *sink, GError **error)
{
    return read_values(source, &(Reader){sink}, read_feed_value, error);
}

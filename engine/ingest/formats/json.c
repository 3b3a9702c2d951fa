/* Finds the articles in JSON values: a value is an article, a post, or an envelope around them. */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/formats/posts.h"

/* Far enough for fields.headline and _source.source.name. */
enum { DEEPEST_FIELD = 3 };

static gboolean is_object(json_object *value)
{
    return json_object_is_type(value, json_type_object);
}

static gboolean is_array(json_object *value)
{
    return json_object_is_type(value, json_type_array);
}

/* A list of paragraphs is one text. For any other field, the first element is taken. */
static void offer_list(PskRecord *record, PskFieldName name, json_object *list)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    gsize length = json_object_array_length(list);
    for (gsize i = 0; i < (name.field == PSK_FIELD_TEXT ? length : MIN(length, 1)); i++) {
        const char *text = psk_json_get_text(json_object_array_get_idx(list, i));
        if (text)
            g_string_append_printf(joined, "%s\n", text);
    }
    psk_record_offer(record, name, joined->str);
}

static void fill_record(PskRecord *record, json_object *object, const PskFieldNames *names,
                        const char *above, guint depth)
{
    struct json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        g_autofree char *joined = above ? g_strconcat(above, member.key, NULL) : NULL;
        const char *path = joined ? joined : member.key;
        const PskFieldName *name = psk_field_names_find(names, path);
        if (is_object(member.val) && depth < DEEPEST_FIELD)
            fill_record(record, member.val, names, path, depth + 1);
        else if (name && is_array(member.val))
            offer_list(record, *name, member.val);
        else if (name)
            psk_record_offer(record, *name, psk_json_get_text(member.val));
    }
}

static gboolean is_whole(const PskRecord *record)
{
    return psk_record_has_words(record) &&
           (record->values[PSK_FIELD_DATE] || record->values[PSK_FIELD_TIME]);
}

/* Whether there is a dated article anywhere in `value`. */
static gboolean holds_article(json_object *value, const PskFieldNames *names)
{
    for (gsize i = 0; is_array(value) && i < json_object_array_length(value); i++) {
        if (holds_article(json_object_array_get_idx(value, i), names))
            return TRUE;
    }
    if (!is_object(value))
        return FALSE;
    g_auto(PskRecord) record = {0};
    if (psk_post_read(value, NULL, &record) == PSK_NOT_A_POST)
        fill_record(&record, value, names, NULL, 1);
    if (is_whole(&record))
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
        if (is_array(member.val) && psk_field_names_is_list(names, member.key) &&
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
        if (!is_object(member.val) && name && name->field != PSK_FIELD_PRIVATE)
            return FALSE;
    }
    return TRUE;
}

/* The object that holds the articles being read. All that lies in a private one is private. */
typedef struct {
    json_object *object; /* NULL at the top */
    gboolean is_private;
} Envelope;

static gboolean read_object(json_object *object, Envelope outer, PskSink *sink, GError **error);

static gboolean read_within(json_object *value, Envelope envelope, PskSink *sink, GError **error)
{
    if (is_object(value))
        return read_object(value, envelope, sink, error);
    if (!is_array(value)) {
        psk_sink_skip(sink, psk_json_get_line(envelope.object), "an element is not a JSON object");
        return TRUE;
    }
    for (gsize i = 0; i < json_object_array_length(value); i++) {
        if (!read_within(json_object_array_get_idx(value, i), envelope, sink, error))
            return FALSE;
    }
    return TRUE;
}

/* An envelope of a kind that we do not know by name, such as articles under their ids. */
static gboolean read_members(Envelope envelope, PskSink *sink, gboolean *found, GError **error)
{
    struct json_object_iter member;
    json_object_object_foreachC(envelope.object, member)
    {
        if (g_str_equal(member.key, "includes") ||
            !holds_article(member.val, psk_sink_get_field_names(sink)))
            continue;
        *found = TRUE;
        if (!read_within(member.val, envelope, sink, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_object(json_object *object, Envelope outer, PskSink *sink, GError **error)
{
    const PskFieldNames *names = psk_sink_get_field_names(sink);
    g_auto(PskRecord) record = {psk_json_get_line(object)};
    g_auto(PskRecord) post = {record.line};
    fill_record(&record, object, names, NULL, 1);
    Envelope envelope = {object, outer.is_private || record.values[PSK_FIELD_PRIVATE] ||
                                     psk_activity_is_private(object)};
    PskPostOutcome outcome = psk_post_read(object, psk_json_find(outer.object, "includes"), &post);
    if (outcome == PSK_POST_LACKS_ORIGINAL) {
        psk_sink_skip(sink, record.line,
                      "a retweet without its original; ask for expansions=referenced_tweets.id");
        return TRUE;
    }
    if (envelope.is_private)
        psk_record_set(outcome == PSK_POST_READ ? &post : &record, PSK_FIELD_PRIVATE, "true");
    if (outcome == PSK_POST_READ)
        return psk_sink_add(sink, &post, error);

    json_object *list = find_list(object, &record, names);
    if (list)
        return read_within(list, envelope, sink, error);
    gboolean found = FALSE;
    if (may_be_envelope(object, &record, names) && !read_members(envelope, sink, &found, error))
        return FALSE;
    return found || psk_sink_add(sink, &record, error);
}

/* A column is a list, or an object whose keys are the numbers of the rows. */
static gsize count_rows(json_object *column)
{
    if (is_array(column))
        return json_object_array_length(column);
    if (!is_object(column) || json_object_object_length(column) == 0)
        return 0;
    struct json_object_iterator first = json_object_iter_begin(column);
    return g_ascii_isdigit(*json_object_iter_peek_name(&first)) ? json_object_object_length(column)
                                                                : 0;
}

/* A table that was saved by columns has as many dates as it has titles or texts. */
static gboolean holds_columns(json_object *object, const PskFieldNames *names)
{
    gsize rows[PSK_N_FIELDS] = {0};
    struct json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        gsize n = count_rows(member.val);
        const PskFieldName *name = n > 1 ? psk_field_names_find(names, member.key) : NULL;
        if (name)
            rows[name->field] = n;
    }
    gsize n_words = rows[PSK_FIELD_TITLE] ? rows[PSK_FIELD_TITLE] : rows[PSK_FIELD_TEXT];
    return n_words > 0 && (rows[PSK_FIELD_DATE] == n_words || rows[PSK_FIELD_TIME] == n_words);
}

static gboolean skip_error_response(json_object *value, PskSink *sink)
{
    const char *status = psk_json_get_text(psk_json_find(value, "status"));
    const char *message = psk_json_get_text(psk_json_find(value, "message"));
    if (!message || g_strcmp0(status, "error") != 0)
        return FALSE;
    g_autofree char *shown = g_strescape(message, "\"");
    psk_sink_skip(sink, psk_json_get_line(value), "the server answered with an error: %.200s",
                  shown);
    return TRUE;
}

static gboolean read_value(json_object *value, PskSink *sink, GError **error)
{
    if (holds_columns(value, psk_sink_get_field_names(sink))) {
        psk_sink_skip(sink, psk_json_get_line(value),
                      "it is a table by columns; save an object for each row, as pandas does with "
                      "orient=\"records\"");
        return TRUE;
    }
    return skip_error_response(value, sink) || read_object(value, (Envelope){0}, sink, error);
}

static gboolean read_private_value(json_object *value, PskSink *sink, GError **error)
{
    return read_object(value, (Envelope){.is_private = TRUE}, sink, error);
}

static gboolean read_protection(json_object *value, PskSink *sink, GError **error)
{
    const char *time = psk_json_get_text(psk_json_find(value, "protectedHistory.protectedAt"));
    const char *action = psk_json_get_text(psk_json_find(value, "protectedHistory.action"));
    psk_sink_note_protection(sink, time ? time : "",
                             !action || g_ascii_strcasecmp(action, "Unprotect") != 0);
    return TRUE;
}

/* Each file of Twitter's account export is a script that assigns one array:
 * "window.YTD.tweets.part0 = [...]". Only the arrays of tweets were public. The rest holds
 * messages, Circle posts, deleted tweets and the like. */
gboolean psk_read_json(PskSource *source, PskSink *sink, GError **error)
{
    gsize length;
    const char *start = psk_source_peek(source, 200, &length, error);
    if (!start)
        return FALSE;
    const char *script = start + strspn(start, " \t\r\n");
    if (!g_str_has_prefix(script, "window.YTD."))
        return psk_json_for_each(source, sink, read_value, error);
    const char *array = script + strlen("window.YTD.");
    PskJsonFunc read =
        g_str_has_prefix(array, "protected_history.") ? read_protection : read_private_value;
    if (g_str_has_prefix(array, "tweet.") || g_str_has_prefix(array, "tweets.") ||
        g_str_has_prefix(array, "community_tweet.")) {
        read = read_value;
        psk_sink_hold_file(sink);
    }
    psk_source_skip(source, script - start + strcspn(script, "[\n"));
    return psk_json_for_each(source, sink, read, error);
}

/* A server's error, such as {"message": "Slow down"}, must not pass for an undated article. */
static gboolean read_feed_value(json_object *value, PskSink *sink, GError **error)
{
    const PskFieldNames *names = psk_sink_get_field_names(sink);
    if (find_list(value, &(PskRecord){0}, names) || holds_article(value, names))
        return read_value(value, sink, error);
    if (!skip_error_response(value, sink))
        psk_sink_skip(sink, psk_json_get_line(value), "JSON that is not a feed");
    return TRUE;
}

gboolean psk_read_json_feed(PskSource *source, PskSink *sink, GError **error)
{
    return psk_json_for_each(source, sink, read_feed_value, error);
}

#include "ingest/formats/json-record.h"

#include "ingest/formats/links.h"

/* Far enough for fields.headline and _source.source.name. */
enum { DEEPEST_FIELD = 3, LONGEST_PATH = 255 };

typedef void (*MemberFunc)(const char *path, json_object *value, gpointer user_data);

typedef struct {
    PskRecord *record;
    const PskFieldNames *names;
} Filling;

/* `path` holds `length` bytes that lead to `object`. */
static void visit_members(json_object *object, char *path, gsize length, guint depth,
                          MemberFunc visit, gpointer user_data)
{
    struct json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        gsize end = length + g_strlcpy(path + length, member.key, LONGEST_PATH + 1 - length);
        if (end >= LONGEST_PATH)
            continue;
        if (!psk_json_is_object(member.val)) {
            visit(path, member.val, user_data);
        } else if (depth < DEEPEST_FIELD) {
            path[end] = '.';
            visit_members(member.val, path, end + 1, depth + 1, visit, user_data);
        }
    }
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

static void offer_member(const char *path, json_object *value, gpointer data)
{
    const Filling *filling = data;
    const PskFieldName *name = psk_field_names_find(filling->names, path);
    if (name && psk_json_is_array(value))
        offer_list(filling->record, *name, value);
    else if (name)
        psk_record_offer(filling->record, *name, psk_json_get_text(value));
}

void psk_json_fill_record(PskRecord *record, json_object *object, const PskFieldNames *names)
{
    char path[LONGEST_PATH + 1];
    visit_members(object, path, 0, 1, offer_member, &(Filling){record, names});
    const char *name = record->values[PSK_FIELD_TITLE] ? NULL : psk_json_find_text(object, "name");
    /* A "name" is the headline in schema.org's terms, which Bing uses, and otherwise a person's. */
    if (name && psk_json_find(object, "datePublished"))
        psk_record_set_from(record, PSK_FIELD_TITLE, name, "name");
    else if (name && (psk_json_find(object, "username") || psk_json_find(object, "screen_name")))
        psk_record_set(record, PSK_FIELD_PROFILE, name);
}

static void add_column(const char *path, json_object *value, gpointer sink)
{
    if (!psk_json_is_array(value) || psk_json_get_text(json_object_array_get_idx(value, 0)))
        psk_sink_add_column(sink, path);
    if (psk_json_get_text(value))
        psk_sink_add_value(sink, path, psk_json_get_text(value));
}

void psk_json_list_columns(json_object *object, PskSink *sink)
{
    char path[LONGEST_PATH + 1];
    visit_members(object, path, 0, 1, add_column, sink);
}

void psk_json_inherit_from_feed(PskRecord *item, json_object *feed, PskSink *sink)
{
    const char *version = psk_json_find_text(feed, "version");
    if (!version || !strstr(version, "jsonfeed.org"))
        return;
    psk_sink_set_format(sink, "JSON Feed");
    psk_json_take(item, PSK_FIELD_LANGUAGE, feed, "language", NULL);
    const char *site = psk_json_find_text(feed, "home_page_url");
    const char *link = item->values[PSK_FIELD_URL];
    g_autofree char *absolute = link ? psk_link_dup_resolved(link, site) : NULL;
    psk_record_replace(item, PSK_FIELD_URL, absolute, item->names[PSK_FIELD_URL].spelling);
    if (!absolute && !psk_sink_get_options(sink)->outlet)
        psk_json_take(item, PSK_FIELD_OUTLET, feed, "home_page_url", "title", NULL);
}

/* A column is a list, or an object whose keys are the numbers of the rows. */
static gsize count_rows(json_object *column)
{
    if (psk_json_is_array(column))
        return json_object_array_length(column);
    if (!psk_json_is_object(column) || json_object_object_length(column) == 0)
        return 0;
    struct json_object_iterator first = json_object_iter_begin(column);
    return g_ascii_isdigit(*json_object_iter_peek_name(&first)) ? json_object_object_length(column)
                                                                : 0;
}

/* It has as many dates as it has titles or texts. */
gboolean psk_json_holds_columns(json_object *object, const PskFieldNames *names)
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

#include "ingest/formats/mastodon.h"

static char *dup_host(const char *url)
{
    char *host = NULL;
    if (url)
        g_uri_split(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, &host, NULL,
                    NULL, NULL, NULL, NULL);
    return host;
}

static void set_account(PskRecord *record, const char *name, const char *server,
                        const char *spelling)
{
    g_autofree char *account = g_strdup_printf("%.*s%s%s", (int)strcspn(name, "@"), name,
                                               server && *server ? "@" : "", server ? server : "");
    psk_record_set_from(record, PSK_FIELD_OUTLET, account, spelling);
}

static void read_status(json_object *status, PskRecord *record)
{
    const char *visibility = psk_json_find_text(status, "visibility");
    psk_record_mark_private_if(record, visibility && !g_str_equal(visibility, "public") &&
                                           !g_str_equal(visibility, "unlisted"));
    psk_json_take(record, PSK_FIELD_ID, status, "id", NULL);
    psk_json_take(record, PSK_FIELD_DATE, status, "created_at", NULL);
    psk_json_take(record, PSK_FIELD_TITLE, status, "title", "spoiler_text", NULL);
    psk_json_take(record, PSK_FIELD_TEXT, status, "content", NULL);
    psk_json_take(record, PSK_FIELD_LANGUAGE, status, "language", NULL);
    psk_json_take(record, PSK_FIELD_URL, status, "url", "uri", NULL);
    const char *handle = psk_json_find_text(status, "account.acct");
    const char *name = psk_json_find_text(status, "account.username");
    /* "acct" has the server or not, depending on who was asked, and may spell it differently. */
    g_autofree char *server = dup_host(psk_json_find_text(status, "account.url"));
    if (!server && handle && strchr(handle, '@'))
        server = g_strdup(strchr(handle, '@') + 1);
    if (!server)
        server = dup_host(record->values[PSK_FIELD_URL]);
    if (name || handle)
        set_account(record, name ? name : handle, server, "account");
}

static void read_note(json_object *note, PskRecord *record)
{
    psk_json_take(record, PSK_FIELD_ID, note, "id", NULL);
    psk_json_take(record, PSK_FIELD_DATE, note, "published", NULL);
    psk_json_take(record, PSK_FIELD_TITLE, note, "summary", NULL);
    psk_json_take(record, PSK_FIELD_TEXT, note, "content", NULL);
    psk_json_take(record, PSK_FIELD_URL, note, "url", NULL);
    /* The link names the account, as /@NAME/ID. The actor's address may end in a number. */
    const char *url = record->values[PSK_FIELD_URL];
    const char *actor = psk_json_find_text(note, "attributedTo");
    g_autofree char *server = url && strstr(url, "/@") ? NULL : dup_host(actor);
    const char *name = server ? strrchr(actor, '/') : NULL;
    if (name && name[1])
        set_account(record, name + 1 + (name[1] == '@'), server, "attributedTo");
}

gboolean psk_mastodon_read(json_object *post, PskRecord *record)
{
    if (!psk_json_find_text(post, "content"))
        return FALSE;
    const char *type = psk_json_find_text(post, "type");
    if ((g_strcmp0(type, "Note") == 0 || g_strcmp0(type, "Question") == 0) &&
        psk_json_find(post, "attributedTo")) {
        read_note(post, record);
        return TRUE;
    }
    if (!psk_json_find_text(post, "account.acct") &&
        (psk_json_find(post, "title") || !psk_json_find_text(post, "account.username")))
        return FALSE;
    json_object *original = psk_json_find(post, "reblog");
    read_status(json_object_is_type(original, json_type_object) ? original : post, record);
    return TRUE;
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

gboolean psk_activity_is_no_article(json_object *object)
{
    if (!psk_json_find(object, "type"))
        return FALSE;
    return (psk_json_find(object, "inbox") && psk_json_find(object, "outbox")) ||
           (psk_json_find(object, "actor") && psk_json_find_text(object, "object"));
}

#include "ingest/formats/telegram.h"

gboolean psk_telegram_is_account(json_object *object)
{
    return psk_json_find(object, "about") &&
           (psk_json_find(object, "chats.list") || psk_json_find(object, "left_chats.list") ||
            psk_json_find(object, "personal_information"));
}

static gboolean is_chat_type(const char *type)
{
    static const char *const types[] = {"public_channel",
                                        "public_supergroup",
                                        "private_channel",
                                        "private_supergroup",
                                        "private_group",
                                        "personal_chat",
                                        "bot_chat",
                                        "saved_messages",
                                        "replies",
                                        "verification_codes",
                                        NULL};
    return type && g_strv_contains(types, type);
}

json_object *psk_telegram_get_messages(json_object *object)
{
    json_object *messages = psk_json_find(object, "messages");
    if (!json_object_is_type(messages, json_type_array))
        return NULL;
    return is_chat_type(psk_json_find_text(object, "type")) ||
                   psk_json_find(json_object_array_get_idx(messages, 0), "date_unixtime")
               ? messages
               : NULL;
}

gboolean psk_telegram_is_private(json_object *object)
{
    const char *type = psk_json_find_text(object, "type");
    return psk_telegram_get_messages(object) && json_object_object_get_ex(object, "type", NULL) &&
           !(type && g_str_has_prefix(type, "public_"));
}

gboolean psk_telegram_is_message(json_object *object, json_object *envelope)
{
    const char *type = psk_json_find_text(object, "type");
    if (!type)
        return FALSE;
    return psk_telegram_get_messages(envelope) ||
           ((g_str_equal(type, "message") || g_str_equal(type, "service")) &&
            (psk_json_find(object, "date_unixtime") || psk_json_find(object, "text_entities")));
}

gboolean psk_telegram_is_fragment(json_object *object)
{
    return psk_json_find(object, "date_unixtime") || psk_json_find(object, "text_entities") ||
           (psk_telegram_get_messages(object) && !psk_json_find(object, "type"));
}

/* A text is a string, a formatted part with a text, or a list of these. */
static void append_text(GString *words, json_object *text)
{
    if (json_object_is_type(text, json_type_array)) {
        for (gsize i = 0; i < json_object_array_length(text); i++)
            append_text(words, json_object_array_get_idx(text, i));
    } else if (json_object_is_type(text, json_type_object)) {
        append_text(words, psk_json_find(text, "text"));
    } else if (psk_json_get_text(text)) {
        g_string_append(words, psk_json_get_text(text));
    }
}

static void append_blocks(GString *words, json_object *blocks)
{
    gsize n = json_object_is_type(blocks, json_type_array) ? json_object_array_length(blocks) : 0;
    for (gsize i = 0; i < n; i++) {
        json_object *block = json_object_array_get_idx(blocks, i);
        append_text(words, block);
        if (words->len > 0 && words->str[words->len - 1] != '\n')
            g_string_append_c(words, '\n');
        append_blocks(words, psk_json_find(block, "items"));
        append_blocks(words, psk_json_find(block, "blocks"));
    }
}

gboolean psk_telegram_read(json_object *message, json_object *chat, PskRecord *record)
{
    if (g_strcmp0(psk_json_find_text(message, "type"), "service") == 0)
        return FALSE;
    g_autoptr(GString) words = g_string_new(NULL);
    append_text(words, psk_json_find(message, "text"));
    append_blocks(words, psk_json_find(message, "rich_message.blocks"));
    psk_record_set_from(record, PSK_FIELD_TEXT, words->str, "text");
    psk_json_take(record, PSK_FIELD_ID, message, "id", NULL);
    /* "date" is in the zone of whoever made the export. */
    psk_json_take(record, PSK_FIELD_DATE, message, "date_unixtime", "date", NULL);
    psk_json_take(record, PSK_FIELD_OUTLET, message, "forwarded_from", NULL);
    if (psk_telegram_get_messages(chat))
        psk_json_take(record, PSK_FIELD_OUTLET, chat, "name", NULL);
    psk_json_take(record, PSK_FIELD_OUTLET, message, "from", NULL);
    return psk_record_has_words(record);
}

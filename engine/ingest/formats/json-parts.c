#include "ingest/formats/json-parts.h"

#include "ingest/formats/json-repair.h"
#include "ingest/limits.h"

enum { LONGEST_CHAT_HEAD = 4096 };

static const char MESSAGES[] = "\"messages\"";

/* The end of the key of the array at `bracket`. */
static const char *find_key_end(const char *start, const char *bracket)
{
    while (bracket > start && (bracket[-1] == ':' || g_ascii_isspace(bracket[-1])))
        bracket--;
    return bracket;
}

static gboolean has_messages_key(const char *start, const char *bracket)
{
    const char *end = find_key_end(start, bracket);
    gsize length = strlen(MESSAGES);
    return (gsize)(end - start) >= length && memcmp(end - length, MESSAGES, length) == 0;
}

gboolean psk_json_opens_chat(const char *object, const char *bracket)
{
    if (bracket - object > LONGEST_CHAT_HEAD || !has_messages_key(object, bracket))
        return FALSE;
    g_autofree char *head = g_strdup_printf("%.*s[]}", (int)(bracket - object), object);
    json_object *chat = json_tokener_parse(head);
    gboolean has_type = json_object_object_get(chat, "type") != NULL;
    json_object_put(chat);
    return has_type;
}

void psk_json_close(GString *text, const char *open, guint depth)
{
    while (depth-- > 0)
        g_string_append_c(text, open[depth] == '{' ? '}' : ']');
}

gboolean psk_json_close_cut_response(GString *text, const PskFieldNames *names)
{
    char open[PSK_MOST_JSON_DEPTH], open_at_end[PSK_MOST_JSON_DEPTH];
    const char *key = NULL, *object = text->str, *end = NULL;
    guint depth = 0, list_depth = 0, depth_at_end = 0;
    for (const char *c = text->str; *c && depth < PSK_MOST_JSON_DEPTH; c += *c != '\0') {
        if (*c == '"') {
            key = c;
            c = psk_json_skip_string(c);
        } else if (*c == '{' || *c == '[') {
            open[depth++] = *c;
            object = *c == '{' ? c : object;
            if (*c == '[' && (has_messages_key(text->str, c)
                                  ? psk_json_opens_chat(object, c)
                                  : list_depth == 0 && psk_json_key_names_list(key, names)))
                list_depth = depth;
        } else if ((*c == '}' || *c == ']') && depth > 0) {
            list_depth = depth-- == list_depth ? 0 : list_depth;
            if (*c == '}' && list_depth > 0 && depth == list_depth) {
                end = c + 1;
                depth_at_end = depth;
                memcpy(open_at_end, open, depth);
            }
        }
    }
    if (!end)
        return FALSE;
    psk_json_close(g_string_truncate(text, end - text->str), open_at_end + 1, depth_at_end - 1);
    g_string_append(text, ",\"" PSK_CUT_OFF "\":1}");
    return TRUE;
}

static void append_key(GString *text, const char *key)
{
    json_object *quoted = json_object_new_string(key);
    g_string_append_printf(text, "%s:", json_object_to_json_string(quoted));
    json_object_put(quoted);
}

/* Returns the last member that is an object or an array, whose key ends the text. */
static json_object *open_object(GString *text, json_object *object)
{
    struct json_object_iter member, last = {.key = ""};
    g_string_append_c(text, '{');
    json_object_object_foreachC(object, member)
    {
        json_type type = json_object_get_type(member.val);
        if (type == json_type_object || type == json_type_array) {
            last = member;
            continue;
        }
        append_key(text, member.key);
        g_string_append_printf(text, "%s,", json_object_to_json_string(member.val));
    }
    append_key(text, last.key);
    return last.val;
}

char *psk_json_dup_opening(json_object *part, guint depth)
{
    GString *text = g_string_new(NULL);
    for (; depth > 0 && part; depth--) {
        if (json_object_is_type(part, json_type_object)) {
            part = open_object(text, part);
        } else if (json_object_is_type(part, json_type_array)) {
            g_string_append_c(text, '[');
            part = json_object_array_get_idx(part, json_object_array_length(part) - 1);
        }
    }
    return g_string_free(text, FALSE);
}

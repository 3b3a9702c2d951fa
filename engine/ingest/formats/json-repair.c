#include "ingest/formats/json-repair.h"

static const char SPACES[] = " \t\r\n";

/* `text` follows the backslash. */
static gboolean is_escape(const char *text)
{
    if (*text == 'u')
        return strspn(text + 1, "0123456789abcdefABCDEF") >= 4;
    return *text && strchr("\"\\/bfnrt", *text);
}

gboolean psk_json_mark_bad_escapes(GString *text)
{
    g_autoptr(GString) marked = g_string_sized_new(text->len);
    gboolean in_string = FALSE;
    for (const char *c = text->str; c < text->str + text->len; c++) {
        if (in_string && (*c == '\0' || (*c == '\\' && !is_escape(c + 1)))) {
            g_string_append(marked, PSK_BAD_ESCAPE);
            continue;
        }
        if (in_string && *c == '\\')
            g_string_append_c(marked, *c++);
        else if (*c == '"')
            in_string = !in_string;
        g_string_append_c(marked, *c);
    }
    if (marked->len == text->len)
        return FALSE;
    g_string_append_len(g_string_truncate(text, 0), marked->str, (gssize)marked->len);
    return TRUE;
}

const char *psk_json_skip_string(const char *text)
{
    for (text++; *text && *text != '"'; text++)
        text += *text == '\\' && text[1];
    return text;
}

gboolean psk_json_key_names_list(const char *key, const PskFieldNames *names)
{
    /* Those of Telegram, Reddit and Elasticsearch, which are found by what they hold. */
    static const char *const others[] = {"messages", "children", "hits", NULL};
    g_autofree char *name =
        key ? g_strndup(key + 1, psk_json_skip_string(key) - key - 1) : g_strdup("");
    return psk_field_names_is_list(names, name) || g_strv_contains(others, name);
}

/* The object that holds `fault` and is an element of the outermost list, or NULL. */
static const char *find_element(const char *text, const char *fault, const PskFieldNames *names)
{
    const char *key = NULL, *element = NULL;
    gint64 depth = 0, list_depth = 0;
    for (const char *c = text; c < fault && *c; c++) {
        if (*c == '"') {
            key = c;
            c = MIN(psk_json_skip_string(c), fault);
        } else if (*c == '{' || *c == '[') {
            if (*c == '{' && list_depth > 0 && depth == list_depth)
                element = c;
            depth++;
            if (*c == '[' && list_depth == 0 && psk_json_key_names_list(key, names))
                list_depth = depth;
        } else if ((*c == '}' || *c == ']') && depth-- == list_depth) {
            list_depth = 0;
            element = NULL;
        }
    }
    return element;
}

/* Quotes no longer pair up after the fault. So the element ends before the next one that starts
 * with the same key, or else where the text's last list of objects ends. */
static const char *find_end(const char *element, const char *fault)
{
    const char *key = element + 1 + strspn(element + 1, SPACES), *last = NULL;
    gsize key_length = *key == '"' ? psk_json_skip_string(key) - key + 1 : 0;
    for (const char *c = fault; key_length > 0 && (c = strchr(c, '}'));) {
        const char *next = ++c;
        next += strspn(next, SPACES);
        if (*next == ']')
            last = c;
        if (*next != ',')
            continue;
        next += 1 + strspn(next + 1, SPACES);
        if (*next == '{' && strncmp(next + 1 + strspn(next + 1, SPACES), key, key_length) == 0)
            return c;
    }
    return last;
}

gboolean psk_json_mark_broken_element(GString *text, gsize fault, const PskFieldNames *names)
{
    const char *at = text->str + MIN(fault, text->len);
    const char *start = find_element(text->str, at, names);
    const char *end = start ? find_end(start, at) : NULL;
    /* A Twitter response says there which accounts are protected. And two chats must not become
     * one, of which only one is public. */
    if (!end || g_strstr_len(start, end - start, "\"includes\"") ||
        g_strstr_len(start, end - start, "\"messages\""))
        return FALSE;
    g_autoptr(GString) stand_in = g_string_new("{\"" PSK_BROKEN_ELEMENT "\":1");
    for (const char *c = start; c < end; c++) {
        if (*c == '\n')
            g_string_append(stand_in, "\n ");
    }
    g_string_append_c(stand_in, '}');
    gssize offset = start - text->str;
    g_string_insert(g_string_erase(text, offset, end - start), offset, stand_in->str);
    return TRUE;
}

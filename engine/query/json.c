#include "query/json.h"

#include <math.h>

static json_object *add(json_object *parent, const char *key, json_object *value)
{
    if (key)
        json_object_object_add(parent, key, value);
    else
        json_object_array_add(parent, value);
    return value;
}

json_object *psk_json_add_object(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_object());
}

json_object *psk_json_add_array(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_array());
}

void psk_json_add_text(json_object *parent, const char *key, const char *text)
{
    add(parent, key, json_object_new_string(text));
}

void psk_json_add_id(json_object *parent, const char *key, PskIdKind kind, guint64 id)
{
    psk_json_add_text(parent, key, psk_id_format(kind, id).text);
}

void psk_json_add_count(json_object *parent, const char *key, guint64 count)
{
    add(parent, key, json_object_new_uint64(count));
}

void psk_json_add_flag(json_object *parent, const char *key, gboolean flag)
{
    add(parent, key, json_object_new_boolean(flag != FALSE));
}

void psk_json_add_number(json_object *parent, const char *key, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.7g", number + 0.0);
    add(parent, key, isfinite(number) ? json_object_new_double_s(number, text) : NULL);
}

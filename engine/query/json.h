/* Building the JSON that look-ups print and that describes a release, the same in any locale. */
#pragma once

#include "base/id.h"

#include <json.h>

/* Each adds to an object, or to an array if `key` is NULL. */
json_object *psk_json_add_object(json_object *parent, const char *key);
json_object *psk_json_add_array(json_object *parent, const char *key);
void psk_json_add_text(json_object *parent, const char *key, const char *text);
void psk_json_add_id(json_object *parent, const char *key, PskIdKind kind, guint64 id);
void psk_json_add_count(json_object *parent, const char *key, guint64 count);
void psk_json_add_flag(json_object *parent, const char *key, gboolean flag);
/* NAN is null. */
void psk_json_add_number(json_object *parent, const char *key, double number);

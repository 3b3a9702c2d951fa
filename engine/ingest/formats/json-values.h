/* A JSON file of any size as a stream of its records.
 *
 * json-c builds whole trees, so we cut the text into values first, by its brackets alone: each
 * line of JSON Lines, each element of an outermost array, each of several documents in a row. A
 * broken value costs only itself, since a value also ends where no valid JSON could go on. */
#pragma once

#include "ingest/records/sink.h"
#include "ingest/source.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

typedef gboolean (*PskJsonFunc)(json_object *value, gpointer user_data, GError **error);

/* Calls `take` with each object. What is broken is skipped in the sink, or within a response
 * marked (json-repair.h). A large chat comes in several parts (json-parts.h). */
gboolean psk_json_for_each(PskSource *source, PskSink *sink, PskJsonFunc take, gpointer user_data,
                           GError **error);

static inline gboolean psk_json_is_object(json_object *value)
{
    return json_object_is_type(value, json_type_object);
}

static inline gboolean psk_json_is_array(json_object *value)
{
    return json_object_is_type(value, json_type_array);
}

/* The line on which an object from psk_json_for_each(), or one within it, starts. */
guint64 psk_json_get_line(json_object *object);

/* Follows a path such as "user.screen_name". NULL where it leads nowhere; `value` may be NULL. */
json_object *psk_json_find(json_object *value, const char *path);

/* A string, number or boolean as it was written, lent. NULL for anything else. */
const char *psk_json_get_text(json_object *value);

/* The two together. */
const char *psk_json_find_text(json_object *value, const char *path);

gboolean psk_json_is_true(json_object *value, const char *path);

/* The first object in `array` whose member `name` is `wanted`. Either may be NULL. */
json_object *psk_json_find_with(json_object *array, const char *name, const char *wanted);

/* Sets a field that is still empty from the first of the paths, all static, that has a value. */
void psk_json_take(PskRecord *record, PskField field, json_object *object,
                   ...) G_GNUC_NULL_TERMINATED;

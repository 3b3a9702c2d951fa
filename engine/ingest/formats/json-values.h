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

typedef gboolean (*PskJsonFunc)(json_object *value, PskSink *sink, GError **error);

/* Calls `take` with each object. What is broken is skipped in the sink. */
gboolean psk_json_for_each(PskSource *source, PskSink *sink, PskJsonFunc take, GError **error);

/* The line on which an object from psk_json_for_each(), or one within it, starts. */
guint64 psk_json_get_line(json_object *object);

/* Follows a path such as "user.screen_name". NULL where it leads nowhere; `value` may be NULL. */
json_object *psk_json_find(json_object *value, const char *path);

/* A string, number or boolean as it was written, lent. NULL for anything else. */
const char *psk_json_get_text(json_object *value);

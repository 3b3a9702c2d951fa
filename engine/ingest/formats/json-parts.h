/* Makes whole JSON of a part of a document: the start of a response that was cut off, or a stretch
 * of a Telegram export that is too large to hold at once. */
#pragma once

#include "ingest/records/record.h"

#include <json.h>

/* A member of the outermost object, where the text that followed was lost. */
#define PSK_CUT_OFF PSK_BAD_ESCAPE "cut"

/* Whether the array at `bracket` is the messages of a chat whose type, which says whether it is
 * public, is known by then. `object` is the last "{" before it. */
gboolean psk_json_opens_chat(const char *object, const char *bracket);

/* Appends the brackets that close the first `depth` of `open`. */
void psk_json_close(GString *text, const char *open, guint depth);

/* Ends the text after the last whole element of a list of articles, closes it and adds
 * PSK_CUT_OFF. Returns FALSE, and changes nothing, if there is no such element. */
gboolean psk_json_close_cut_response(GString *text, const PskFieldNames *names);

/* The text, on one line, that opens again the last `depth` objects and arrays of `part`. The
 * objects keep their strings and numbers. */
char *psk_json_dup_opening(json_object *part, guint depth);

/* Keeps one fault in a JSON response from costing all its articles. Nothing is guessed: what is
 * broken is marked, so that the record which holds it is skipped and reported. */
#pragma once

#include "ingest/records/record.h"

/* The only member of the object that stands in for a broken one. */
#define PSK_BROKEN_ELEMENT PSK_BAD_ESCAPE

/* Puts PSK_BAD_ESCAPE for each NUL and each backslash that escapes nothing, within strings. Returns
 * whether there was one. */
gboolean psk_json_mark_bad_escapes(GString *text);

/* If the fault at this offset lies in an element of a list of articles, puts a stand-in for that
 * element, with its line breaks. Only parsing the text again shows that its end was found. */
gboolean psk_json_mark_broken_element(GString *text, gsize fault, const PskFieldNames *names);

/* `text` is at a string's opening mark. Returns its closing one, or the end. */
const char *psk_json_skip_string(const char *text);

/* `key`, which may be NULL, is at a key's opening mark. */
gboolean psk_json_key_names_list(const char *key, const PskFieldNames *names);

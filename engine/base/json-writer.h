/* Writes JSON straight into a string, the same in any locale. Control and bidirectional characters
 * are escaped, so the text is safe on a terminal.
 *
 * Values are written in the order in which they are added, so adding to an object or an array ends
 * those inside it that are still open. */
#pragma once

#include "base/id.h"

/* An object or an array that is being written. */
typedef struct {
    struct PskJsonWriter *writer;
    guint depth;
} PskJson;

typedef enum { PSK_JSON_OBJECT, PSK_JSON_ARRAY, PSK_JSON_INDENTED_OBJECT } PskJsonKind;

/* Starts a document at the end of `text`. */
PskJson psk_json_start(GString *text, PskJsonKind kind);

/* Ends the document and its line, and returns its string. Every document must be finished. */
GString *psk_json_finish(PskJson document);

/* Each adds to an object, or to an array if `key` is NULL. */
PskJson psk_json_add_object(PskJson parent, const char *key);
PskJson psk_json_add_array(PskJson parent, const char *key);
void psk_json_add_text(PskJson parent, const char *key, const char *text);
void psk_json_add_slice(PskJson parent, const char *key, const char *text, gsize length);
void psk_json_add_id(PskJson parent, const char *key, PskIdKind kind, guint64 id);
void psk_json_add_count(PskJson parent, const char *key, guint64 count);
void psk_json_add_flag(PskJson parent, const char *key, gboolean flag);

/* With seven significant digits, or in a `format` of g_ascii_formatd(). NAN is null. */
void psk_json_add_number(PskJson parent, const char *key, double number);
void psk_json_add_formatted(PskJson parent, const char *key, double number, const char *format);

/* A value that is JSON already, such as "null". */
void psk_json_add_literal(PskJson parent, const char *key, const char *literal);

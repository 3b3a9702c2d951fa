/* XML and HTML files, read whole.
 *
 * libxml2 says which encoding a file declares, and GLib converts from it. libxml2 is not left to
 * convert, because it silently falls back on Latin-1 where the bytes are not what the file
 * declares. */
#pragma once

#include "ingest/pages/markup.h"
#include "ingest/source.h"

/* Valid UTF-8 without control characters, from the encoding that the source or the text names. */
char *psk_source_dup_document(PskSource *source, GError **error);

/* A character that Unicode reserves for a program's own use. */
#define PSK_DOCUMENT_BAD_BYTE "\xef\xb7\x90"

/* The same, but a byte that is not valid becomes that character, and the call does not fail. */
char *psk_source_dup_marked_document(PskSource *source, GError **error);

/* The encoding that an XML declaration or a <meta> near the start names, or NULL. */
char *psk_dup_declared_encoding(const char *text, gsize length);

/* Reads as much as can be read. Entities other than XML's own five are never expanded, let alone
 * loaded: they stay in the text as they were written. `fault` is set to the first fault, as
 * "line 12: ...", if there is one. NULL if there is no root. */
xmlDoc *psk_xml_parse(const char *text, char **fault);

/* Whether the parser met a fault while it was within this element. */
gboolean psk_xml_is_damaged(const xmlNode *element);

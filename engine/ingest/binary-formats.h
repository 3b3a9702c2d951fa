/* Files that are not text, by their first bytes, so that a refusal can name what it was given. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;   /* "a PDF file" */
    const char *advice; /* how to turn it into news that can be read; NULL if it never holds news */
    const char *encoding; /* of text in UTF-16 without a byte-order mark, or NULL */
    const char *pattern;
} PskBinaryFormat;

/* NULL for text and for unknown formats. */
const PskBinaryFormat *psk_binary_format_find(const char *start, gsize length);

/* Whether a zip file that starts with this entry is an Office Open XML or OpenDocument file. */
gboolean psk_is_office_part(const char *path);

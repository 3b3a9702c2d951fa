/* Factiva's articles, with its field codes (HD, PD, LP) or without them, and its XML. */
#pragma once

#include "ingest/databases/layout.h"

/* Whether the lines have the date's code, or a word count with a date below it. */
gboolean psk_factiva_has_article(const PskLayout *layout, const PskExportLine *lines, guint n);

/* The lines, of which there is at least one, come before "Document ID". `id` is NULL where an
 * export ends without that line, and then they may hold several articles with codes. */
gboolean psk_factiva_read(const PskLayout *layout, const PskExportLine *lines, guint n,
                          const char *id, PskSink *sink, GError **error);

/* A PskFormatFunc. */
gboolean psk_read_factiva_xml(PskSource *source, PskSink *sink, GError **error);

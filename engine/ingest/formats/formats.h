/* The readers, one for each family of formats. Each puts a source's records into the sink, which
 * the caller has told of the file. PSK_ERROR_NOT_FOUND says that the file is not news at all. */
#pragma once

#include "ingest/records/sink.h"
#include "ingest/source.h"

typedef gboolean (*PskFormatFunc)(PskSource *source, PskSink *sink, GError **error);

/* JSON Lines, arrays, API responses, JSON Feed and posts. */
gboolean psk_read_json(PskSource *source, PskSink *sink, GError **error);
gboolean psk_read_json_feed(PskSource *source, PskSink *sink, GError **error);

/* CSV and TSV, with any usual separator. */
gboolean psk_read_table(PskSource *source, PskSink *sink, GError **error);

/* RSS 0.9 to 2 and Atom. */
gboolean psk_read_feed(PskSource *source, PskSink *sink, GError **error);

/* A saved article page. */
gboolean psk_read_page(PskSource *source, PskSink *sink, GError **error);

/* The article pages of a web archive. */
gboolean psk_read_warc(PskSource *source, PskSink *sink, GError **error);

/* CoNLL-U with dates in its comments. */
gboolean psk_read_trees(PskSource *source, PskSink *sink, GError **error);

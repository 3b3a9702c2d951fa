/* Tells a file's format from its content, and has that format's reader put it into the sink.
 * PSK_ERROR_NOT_FOUND says that the file is not news at all. */
#pragma once

#include "ingest/records/sink.h"
#include "ingest/source.h"

/* Any source but an archive of files. */
gboolean psk_read_file(PskSource *source, PskSink *sink, GError **error);

/* The same, but only an XML or JSON feed is read. */
gboolean psk_read_feed_file(PskSource *source, PskSink *sink, GError **error);

/* Whether the source is a zip file that holds one workbook or document, and not files. */
gboolean psk_source_is_office_file(const PskSource *source);

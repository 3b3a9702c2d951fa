/* The files that Nexis and Factiva export. The readers are as those of formats.h. */
#pragma once

#include "ingest/office/package.h"
#include "ingest/records/sink.h"

/* Whether the start of a text file has the lines of an export. */
gboolean psk_text_is_export(const char *head);

/* Looks at all of an HTML file, since long scripts and styles may come first. */
gboolean psk_html_is_export(PskSource *source);

gboolean psk_read_text_export(PskSource *source, PskSink *sink, GError **error);
gboolean psk_read_html_export(PskSource *source, PskSink *sink, GError **error);
gboolean psk_read_rtf_export(PskSource *source, PskSink *sink, GError **error);
gboolean psk_read_docx_export(const PskPackage *package, PskSink *sink, GError **error);

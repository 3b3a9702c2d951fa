/* The readers of office files. As with those of formats.h, PSK_ERROR_NOT_FOUND says that the file
 * is not news at all. The readers of workbooks tell the sink of each sheet themselves. */
#pragma once

#include "ingest/databases/export.h"
#include "ingest/office/package.h"

gboolean psk_read_xlsx(const PskPackage *package, PskSink *sink, GError **error);

/* Any OpenDocument file: one that is no spreadsheet has no sheets. */
gboolean psk_read_ods(const PskPackage *package, PskSink *sink, GError **error);

/* These two hand the paragraphs of a document to `export`. */
gboolean psk_docx_read_lines(const PskPackage *package, PskExport *export, GError **error);
gboolean psk_rtf_read_lines(PskSource *source, PskExport *export, GError **error);

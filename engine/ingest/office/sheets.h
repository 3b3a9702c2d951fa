/* The sheets of a workbook, each read as a table and reported as a file of its own.
 *
 * A workbook often has notes or totals beside its data. So a sheet without a header for news is
 * passed over with a notice, and is a failure only where no sheet has one. */
#pragma once

#include "ingest/office/package.h"
#include "ingest/records/sink.h"

typedef struct PskSheets PskSheets;

/* `format` is a PskFileKind.format. */
PskSheets *psk_sheets_new(PskSink *sink, const char *format, const PskPackage *workbook);
void psk_sheets_free(PskSheets *sheets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSheets, psk_sheets_free)

/* Ends the sheet before, and starts one. The rows of a hidden sheet are dropped. */
gboolean psk_sheets_begin(PskSheets *sheets, const char *name, gboolean is_hidden, GError **error);

/* Puts a copy of `text` into the row that is added next. Columns count from 0. */
void psk_sheets_set_cell(PskSheets *sheets, guint64 column, const char *text);

gboolean psk_sheets_add_row(PskSheets *sheets, guint64 number, GError **error);

/* Call it after a failure too, which `error` then holds and `was_read` tells of. */
gboolean psk_sheets_finish(PskSheets *sheets, gboolean was_read, GError **error);

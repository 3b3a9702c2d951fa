/* The rows of any table, once they are cut into cells. The header is the first row that names a
 * date and a title or a text, so a title above the table is passed. */
#pragma once

#include "ingest/records/sink.h"

enum { PSK_MOST_LINES_ABOVE_HEADER = 100 };

typedef struct PskRows PskRows;

/* `format` is the PskFileKind.format. */
PskRows *psk_rows_new(PskSink *sink, const char *format);
void psk_rows_free(PskRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRows, psk_rows_free)

gboolean psk_rows_add(PskRows *rows, guint64 line, char *const *cells, guint n_cells,
                      GError **error);

/* Fails if there was no header. */
gboolean psk_rows_finish(PskRows *rows, GError **error);

/* 0 until the header has been found. */
guint psk_rows_count_columns(const PskRows *rows);

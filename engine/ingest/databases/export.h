/* An export of Nexis or Factiva, which may be text, HTML, RTF or Word.
 *
 * Each of those is read as lines. They are gathered until one starts or ends an article, and that
 * line tells whose layout they have. So only one article is in memory at a time. */
#pragma once

#include "ingest/records/sink.h"

typedef struct PskExport PskExport;

typedef enum {
    PSK_LINE_BOLD = 1 << 0,
    PSK_LINE_OF_TEXT_FILE = 1 << 1, /* and so perhaps a part of a paragraph */
} PskLineFlags;

/* `name` is the file's, and must outlive the export. */
PskExport *psk_export_new(const char *name, PskSink *sink, GError **error);
void psk_export_free(PskExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskExport, psk_export_free)

/* `text` may be blank, and need not be UTF-8. */
gboolean psk_export_add_line(PskExport *export, guint64 number, const char *text,
                             PskLineFlags flags, GError **error);

/* Fails with PSK_ERROR_NOT_FOUND if there was no article. `kind` is as "a Word document". */
gboolean psk_export_finish(PskExport *export, const char *kind, GError **error);

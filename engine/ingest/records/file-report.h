/* What became of one file's records, and what the user is told of it. */
#pragma once

#include "base/task.h"
#include "ingest/options.h"

typedef struct {
    char *name;
    guint64 kept;
    guint64 skipped;           /* for a fault */
    guint64 undated, wordless; /* among those */
    guint64 not_public, no_article;
    guint fields;        /* a bit for each that some record has */
    GPtrArray *messages; /* on the first records that were skipped, or NULL */
} PskFileReport;

void psk_file_report_clear(PskFileReport *report);

void psk_file_report_skip(PskFileReport *report, guint64 line, const char *format, va_list values)
    G_GNUC_PRINTF(3, 0);

/* For a file none of whose records was any good. PSK_ERROR_NOT_FOUND says that it is not news. */
gboolean psk_file_report_fail(const PskFileReport *report, gboolean has_options, GError **error);

void psk_file_report_notify(const PskFileReport *report, const PskImportOptions *options,
                            const PskTask *task);

void psk_notify_not_public(const PskTask *task, const char *name, guint64 n);

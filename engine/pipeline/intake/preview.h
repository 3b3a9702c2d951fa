/* A dry run of an import: it reads the files as psk_import() would, and needs no project. */
#pragma once

#include "base/task.h"
#include "ingest/records/file-kind.h"

typedef struct {
    guint n_articles;  /* to keep of each kind */
    guint64 n_records; /* to read of each file, or 0 for all */
} PskPreviewLimits;

typedef struct {
    GPtrArray *kinds; /* of PskFileKind, in the order in which they were met */
    guint n_files;
    guint64 n_read;
    guint64 n_skipped;
} PskImportPreview;

void psk_import_preview_clear(PskImportPreview *preview);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskImportPreview, psk_import_preview_clear)

/* Fails, and gives notices, as psk_import() does. The preview is filled on failure too: a table
 * whose columns are not known by name is a kind with its columns and no articles. */
gboolean psk_import_preview(const char *const *paths, const PskImportOptions *options,
                            PskPreviewLimits limits, const PskTask *task, PskImportPreview *preview,
                            GError **error);

/* Whether an import would take this path for its project: a project, or nothing yet. */
gboolean psk_import_may_be_project(const char *path);

/* What an import or a merge has added. */
#pragma once

#include <glib.h>

typedef struct {
    guint n_files;
    guint64 n_read; /* articles, whether new or there already */
    guint64 n_new;
    guint64 n_skipped;
} PskImportReport;

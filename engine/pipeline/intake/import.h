/* Adds files, folders, archives and standard input ("-") to a project. Another project that is
 * named by itself is merged: see pipeline/intake/merge.h.
 *
 * Whatever can be read is kept, even when the call fails: a bad record is skipped and reported as a
 * notice, and a bad file fails the call only after the other files are in.
 * Importing again adds nothing twice. */
#pragma once

#include "base/task.h"
#include "ingest/records/file-kind.h"
#include "pipeline/intake/import-report.h"
#include "pipeline/project.h"

/* Fails if a path is missing or an option is wrong: ask before making a project for them. */
gboolean psk_import_check(const char *const *paths, const PskImportOptions *options,
                          GError **error);

/* `options` and `report` may be NULL. The report is filled on failure too. */
gboolean psk_import(PskProject *project, const char *const *paths, const PskImportOptions *options,
                    const PskTask *task, PskImportReport *report, GError **error);

/* The same, and adds to `kinds`, which is from psk_file_kinds_new(), how the files were read. */
gboolean psk_import_describing(PskProject *project, const char *const *paths,
                               const PskImportOptions *options, const PskTask *task,
                               PskImportReport *report, GPtrArray *kinds, GError **error);

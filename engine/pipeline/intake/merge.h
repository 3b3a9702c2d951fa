/* Merges another project into this one: its articles, labels, corrections and parsed days. The
 * other is only read. Its results, chosen weights and feed state stay behind. */
#pragma once

#include "base/task.h"
#include "pipeline/intake/import-report.h"
#include "pipeline/project.h"

/* Whether the path names a project, by its name or else by what it holds, other than `own`. */
gboolean psk_is_other_project(const char *path, const char *own);

/* Adds to the counts in `report`. What was merged before a failure stays, and merging again adds
 * nothing twice. */
gboolean psk_project_merge(PskProject *project, const char *other_path, const PskTask *task,
                           PskImportReport *report, GError **error);

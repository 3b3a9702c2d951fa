/* A release: a folder with a method's result as tables, their description and a site.
 *
 * It holds no clock time and no path, so the same project always gives the same bytes. It is
 * written beside its place and moved there in one step, so a failed export leaves the last whole.
 */
#pragma once

#include "core/method.h"
#include "core/task.h"
#include "pipeline/project.h"

/* A pair is published if it is more likely right than wrong. */
#define PSK_DEFAULT_MIN_CONFIDENCE 0.5

typedef struct {
    PskMethod method;
    gboolean no_text;      /* leaves out every sentence, and keeps ids and links */
    double min_confidence; /* ignored where the method is not calibrated */
    const char *previous;  /* a release to list what is new and gone against, or NULL */
} PskExportOptions;

#define PSK_EXPORT_DEFAULTS ((PskExportOptions){.min_confidence = PSK_DEFAULT_MIN_CONFIDENCE})

/* Makes the checks of `folder` and of the options that psk_export() starts with, so that a long run
 * can fail before it mines. */
gboolean psk_export_check(const char *folder, const PskExportOptions *options, GError **error);

/* `folder` must be missing, empty or a release. Files that were added to a release are kept. NULL
 * options are the defaults. A notice says what was written. */
gboolean psk_export(PskProject *project, const char *folder, const PskExportOptions *options,
                    const PskTask *task, GError **error);

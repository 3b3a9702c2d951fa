/* A release: a folder with a method's result as tables, their description and a site.
 *
 * It holds no clock time and no path, so the same project always gives the same bytes. It is
 * written beside its place and then moved there, so a failed export leaves the last whole.
 */
#pragma once

#include "base/task.h"
#include "pipeline/project.h"
#include "release/output/options.h"

/* Makes the checks of `folder` and of the options that psk_export() starts with, so that a long run
 * can fail before it mines. */
gboolean psk_export_check(const char *folder, const PskExportOptions *options, GError **error);

/* `folder` must be missing, empty or a release, and one with pairs is not replaced by one without.
 * Files that the user has added or edited are kept. One without text is followed by one without,
 * unless the options say `with_text`, and credits carry over too. NULL options are the defaults. A
 * notice says what was written. */
gboolean psk_export(PskProject *project, const char *folder, const PskExportOptions *options,
                    const PskTask *task, GError **error);

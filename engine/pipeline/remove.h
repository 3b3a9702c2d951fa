/* Taking articles out of a project for good. */
#pragma once

#include "base/date.h"
#include "base/task.h"
#include "pipeline/project.h"

/* An article must meet every condition that is set, and one must be. */
typedef struct {
    const char *const *ids; /* any of these, in every version */
    const char *outlet;     /* in any spelling */
    const PskDate *from, *to;
} PskRemoveOptions;

typedef struct {
    guint64 n_articles; /* each version counts */
    guint n_labels;     /* deleted, because their phrases came from those articles alone */
} PskRemoveReport;

/* Afterwards no byte of the file holds their text, and psk_collect() skips them. The project has
 * no result until it is mined again. Fails with PSK_ERROR_NOT_FOUND, removing nothing, if no
 * article matches or one of the ids does not. */
gboolean psk_remove(PskProject *project, const PskRemoveOptions *options, const PskTask *task,
                    PskRemoveReport *report, GError **error);

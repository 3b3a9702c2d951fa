/* The tables of a release, and the two in the columns of Chirps. */
#pragma once

#include "base/task.h"
#include "release/output/contents.h"

/* Also fills in the release's events. */
gboolean psk_tables_write(PskRelease *release, const PskTask *task, GError **error);

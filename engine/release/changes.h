/* What is new since the previous release, and what has gone. */
#pragma once

#include "release/output/contents.h"

/* Fills in the release's new and gone pairs, and writes their tables. */
gboolean psk_changes_write(PskRelease *release, GError **error);

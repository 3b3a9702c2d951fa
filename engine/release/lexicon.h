/* The lexicon of a release: lexicon.tsv and .jsonl, the clusters, and the file for look-ups. */
#pragma once

#include "release/output/contents.h"

/* Appends the PskResource of each table to `resources`. */
gboolean psk_release_write_lexicon(const PskRelease *release, GArray *resources, GError **error);

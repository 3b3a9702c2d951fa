/* The lexicon of a release: lexicon.tsv and .jsonl, the clusters, and the file for look-ups. */
#pragma once

#include "release/output/contents.h"

gboolean psk_release_write_lexicon(PskRelease *release, GError **error);

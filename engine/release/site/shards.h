/* Shards: the files over which the script's records are spread, by the hashes of their keys. A
 * shard is a script, since a page that is opened from disk may load nothing else. It hands
 * data/site/script/shards.js its records deflated, in base 64, which halves the size of a site. */
#pragma once

#include "base/task.h"
#include "release/output/folder.h"

/* For records of this many bytes in all. */
guint psk_count_shards(gsize size);

/* `keys` are those of `records`, in the order to write them in. Adds their checksums to `stamp`. */
gboolean psk_shards_write(GHashTable *records, const GPtrArray *keys, guint n_shards,
                          PskFolder *folder, GChecksum *stamp, const PskTask *task, GError **error);

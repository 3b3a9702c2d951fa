/* Shards: the files over which the entries of a kind are spread, by the hashes of their keys. A
 * shard is a script, since a page that is opened from disk may load nothing else. It hands
 * data/site/script/shards.js its records deflated, in base 64, which halves the size of a site. */
#pragma once

#include "release/site/state.h"

typedef gboolean (*PskSiteFunc)(PskSite *site, GError **error);

/* Writes the entries of the kinds from `first` up to `end`. Sets their numbers of shards, and adds
 * the files' checksums to the site's stamp. One of the threads first does `beside`, unless that is
 * NULL. */
gboolean psk_shards_write(PskSite *site, PskEntryKind first, PskEntryKind end, PskSiteFunc beside,
                          GError **error);

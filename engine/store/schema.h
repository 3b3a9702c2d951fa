/* The tables of a project file, and the way from each format to the next. */
#pragma once

#include "store/store.h"

/* Notes the file's format in the store: 0 for an empty file. Fails for a file that is no project or
 * that this version cannot open. */
gboolean psk_schema_read_format(PskStore *store, GError **error);

/* Brings an empty file or an older format to the latest, in one transaction. */
gboolean psk_schema_migrate(PskStore *store, GError **error);

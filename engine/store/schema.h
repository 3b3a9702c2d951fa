/* The tables of a project file, and the way from each format to the next. */
#pragma once

#include "store/store.h"

/* What a file holds: 0 for nothing yet, or else the format of a project that this version can open.
 * Fails for any other file. */
gboolean psk_schema_read_format(PskStore *store, guint *format, GError **error);

guint psk_schema_get_latest_format(void);

/* Brings an empty file or an older format to the latest, in one transaction. */
gboolean psk_schema_migrate(PskStore *store, GError **error);

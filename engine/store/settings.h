/* Small values that a project remembers, by name. */
#pragma once

#include "store/store.h"

/* `*value` is NULL where nothing is saved under the key. */
gboolean psk_store_load_setting(PskStore *store, const char *key, GBytes **value, GError **error);

/* NULL deletes the setting. */
gboolean psk_store_save_setting(PskStore *store, const char *key, GBytes *value, GError **error);

/* A number that changes whenever another store has written to the file. */
gboolean psk_store_get_revision(PskStore *store, gint64 *revision, GError **error);

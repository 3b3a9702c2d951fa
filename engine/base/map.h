/* A map from 64-bit hashes to small records, which it holds in one block. Mining counts millions of
 * things by hash, where a GHashTable would need two allocations for each. */
#pragma once

#include <glib.h>

typedef struct PskMap PskMap;

/* `value_size` may be 0, for a set. */
PskMap *psk_map_new(gsize value_size);
void psk_map_free(PskMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskMap, psk_map_free)

/* The key's record, or NULL. A record's address holds until the next key is added. */
gpointer psk_map_find(const PskMap *map, guint64 key);

/* A hint that the key will soon be asked for, so that the wait for its memory can start now. */
void psk_map_prefetch(const PskMap *map, guint64 key);

/* The key's record, which starts as zeros. */
gpointer psk_map_get(PskMap *map, guint64 key);

/* Adds the key, and tells whether it is new. */
gboolean psk_map_add(PskMap *map, guint64 key);

gsize psk_map_get_size(const PskMap *map);

/* Visits the records in no particular order: start `cursor` at 0 and call until NULL. */
gpointer psk_map_next(const PskMap *map, gsize *cursor, guint64 *key);

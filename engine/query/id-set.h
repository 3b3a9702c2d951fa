/* Sets of 64-bit ids and hashes. */
#pragma once

#include <glib.h>

static inline GHashTable *psk_id_set_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static inline void psk_id_set_add(GHashTable *set, guint64 id)
{
    g_hash_table_add(set, g_memdup2(&id, sizeof id));
}

static inline gboolean psk_id_set_has(GHashTable *set, guint64 id)
{
    return g_hash_table_contains(set, &id);
}

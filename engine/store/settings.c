#include "store/settings.h"

#include "store/connection.h"
#include "store/sql.h"

gboolean psk_store_load_setting(PskStore *store, const char *key, GBytes **value, GError **error)
{
    *value = NULL;
    if (psk_store_has_format_1(store))
        return TRUE;
    g_auto(PskSql) sql = psk_sql_start(store, "SELECT value FROM settings WHERE key = ?");
    psk_sql_bind_text(&sql, key);
    if (psk_sql_step(&sql))
        *value = psk_sql_dup_bytes(&sql, 0);
    return psk_sql_finish(&sql, error);
}

gboolean psk_store_save_setting(PskStore *store, const char *key, GBytes *value, GError **error)
{
    if (!store->is_writable)
        return psk_store_fail(store, SQLITE_READONLY, error);
    g_auto(PskSql) sql = psk_sql_start(store, value ? "REPLACE INTO settings VALUES (?, ?)"
                                                    : "DELETE FROM settings WHERE key = ?");
    psk_sql_bind_text(&sql, key);
    if (value)
        psk_sql_bind_blob(&sql, g_bytes_get_data(value, NULL), g_bytes_get_size(value));
    return psk_sql_write(&sql, error);
}

gboolean psk_store_get_revision(PskStore *store, gint64 *revision, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "PRAGMA data_version");
    /* Each connection counts for itself. */
    if (psk_sql_step(&sql))
        *revision = ((gint64)store->n_connections << 32) + psk_sql_get_int(&sql, 0);
    return psk_sql_finish(&sql, error);
}

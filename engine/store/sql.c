#include "store/sql.h"

#include "store/connection.h"

static void check(PskSql *sql, int status)
{
    if (status != SQLITE_OK && !sql->error)
        psk_store_fail(sql->store, status, &sql->error);
}

/* A statement leaves the table while it is in use, so the same text can run inside its own loop. */
PskSql psk_sql_start(PskStore *store, const char *text)
{
    PskSql sql = {store};
    if (psk_store_begin_use(store, &sql.error) &&
        !g_hash_table_steal_extended(store->idle_statements, text, NULL,
                                     (gpointer *)&sql.statement))
        check(&sql, sqlite3_prepare_v2(store->database, text, -1, &sql.statement, NULL));
    return sql;
}

PskSql psk_sql_start_printf(PskStore *store, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return psk_sql_start(store, text);
}

void psk_sql_clear(PskSql *sql)
{
    g_clear_error(&sql->error);
    if (sql->statement) {
        sqlite3_reset(sql->statement);
        sqlite3_clear_bindings(sql->statement);
        g_hash_table_replace(sql->store->idle_statements, (char *)sqlite3_sql(sql->statement),
                             sql->statement);
    }
    psk_store_end_use(sql->store);
}

void psk_sql_bind_int(PskSql *sql, gint64 value)
{
    check(sql, sqlite3_bind_int64(sql->statement, ++sql->n_bound, value));
}

void psk_sql_bind_double(PskSql *sql, double value)
{
    check(sql, sqlite3_bind_double(sql->statement, ++sql->n_bound, value));
}

void psk_sql_bind_text(PskSql *sql, const char *text)
{
    check(sql, sqlite3_bind_text(sql->statement, ++sql->n_bound, text, -1, SQLITE_STATIC));
}

void psk_sql_bind_blob(PskSql *sql, const void *bytes, gsize size)
{
    check(sql, sqlite3_bind_blob64(sql->statement, ++sql->n_bound, bytes ? bytes : "", size,
                                   SQLITE_STATIC));
}

gboolean psk_sql_step(PskSql *sql)
{
    if (sql->error)
        return FALSE;
    int status = sqlite3_step(sql->statement);
    if (psk_store_check_unchanged(sql->store, &sql->error) && status == SQLITE_ROW)
        return TRUE;
    if (status != SQLITE_DONE)
        check(sql, status);
    sqlite3_reset(sql->statement);
    sql->n_bound = 0;
    return FALSE;
}

gint64 psk_sql_get_int(const PskSql *sql, int column)
{
    return sqlite3_column_int64(sql->statement, column);
}

const char *psk_sql_get_text(const PskSql *sql, int column)
{
    const char *text = (const char *)sqlite3_column_text(sql->statement, column);
    return text ? text : "";
}

const void *psk_sql_get_blob(const PskSql *sql, int column, gsize *size)
{
    const void *bytes = sqlite3_column_blob(sql->statement, column);
    *size = sqlite3_column_bytes(sql->statement, column);
    return bytes ? bytes : "";
}

GBytes *psk_sql_dup_bytes(const PskSql *sql, int column)
{
    gsize size;
    const void *bytes = psk_sql_get_blob(sql, column, &size);
    return g_bytes_new(bytes, size);
}

guint psk_sql_count_changes(const PskSql *sql)
{
    return sql->error ? 0 : sqlite3_changes(sql->store->database);
}

gboolean psk_sql_finish(PskSql *sql, GError **error)
{
    sqlite3_reset(sql->statement);
    sql->n_bound = 0;
    if (sql->error)
        g_propagate_error(error, g_error_copy(sql->error));
    return !sql->error;
}

gboolean psk_sql_run(PskSql *sql, GError **error)
{
    psk_sql_step(sql);
    return psk_sql_finish(sql, error);
}

gboolean psk_sql_write(PskSql *sql, GError **error)
{
    return psk_store_begin_write(sql->store, error) &&
           psk_store_end_write(sql->store, psk_sql_run(sql, error), error);
}

gboolean psk_store_has_format_1(PskStore *store)
{
    if (store->format != 1 || store->is_writable)
        return FALSE;
    g_auto(PskSql) sql = psk_sql_start(store, "PRAGMA user_version");
    if (psk_sql_step(&sql))
        store->format = psk_sql_get_int(&sql, 0);
    return store->format == 1;
}

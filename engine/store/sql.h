/* Statements, for the files of this folder alone. A failure is remembered and stops all further
 * steps, so a caller checks once, at the end:
 *
 *     g_auto(PskSql) sql = psk_sql_start(store, "SELECT name FROM outlets WHERE articles > ?");
 *     psk_sql_bind_int(&sql, 10);
 *     while (psk_sql_step(&sql))
 *         use(psk_sql_get_text(&sql, 0));
 *     return psk_sql_finish(&sql, error);
 *
 * A statement that writes runs between psk_store_begin_write() and psk_store_end_write(). */
#pragma once

#include "store/store.h"

typedef struct {
    PskStore *store;
    struct sqlite3_stmt *statement;
    int n_bound;
    GError *error;
} PskSql;

/* Statements are compiled once for each store. */
PskSql psk_sql_start(PskStore *store, const char *text);
PskSql psk_sql_start_printf(PskStore *store, const char *format, ...) G_GNUC_PRINTF(2, 3);
void psk_sql_clear(PskSql *sql);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskSql, psk_sql_clear)

/* Each fills the next parameter. Text and bytes are lent until the last step. NULL text and NAN are
 * stored as NULL. */
void psk_sql_bind_int(PskSql *sql, gint64 value);
void psk_sql_bind_double(PskSql *sql, double value);
void psk_sql_bind_text(PskSql *sql, const char *text);
void psk_sql_bind_blob(PskSql *sql, const void *bytes, gsize size);

/* TRUE if there is a row. After the last, the statement may be bound and run again. */
gboolean psk_sql_step(PskSql *sql);

/* Columns count from 0. Text and bytes are lent until the next step. NULL gives 0 or "". */
gint64 psk_sql_get_int(const PskSql *sql, int column);
const char *psk_sql_get_text(const PskSql *sql, int column);
const void *psk_sql_get_blob(const PskSql *sql, int column, gsize *size);
GBytes *psk_sql_dup_bytes(const PskSql *sql, int column);

/* The rows that the last run added, changed or removed. */
guint psk_sql_count_changes(const PskSql *sql);

/* Whether all has gone well. */
gboolean psk_sql_finish(PskSql *sql, GError **error);

/* Runs a bound statement that gives no rows, and does psk_sql_finish(). */
gboolean psk_sql_run(PskSql *sql, GError **error);

/* The same, as a write transaction of its own or as part of the one that is open. */
gboolean psk_sql_write(PskSql *sql, GError **error);

/* Whether it is a read-only store of a file that its owner has still not migrated. */
gboolean psk_store_has_format_1(PskStore *store);

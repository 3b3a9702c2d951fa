#include "store/connection.h"
#include "store/schema.h"
#include "store/sql.h"

#include <errno.h>
#include <glib/gstdio.h>

/* Our own writers wait on the lock file. This covers recovery after a kill, and other programs. */
enum { BUSY_MILLISECONDS = 30000 };

struct PskJob {
    PskStore *store;
};

static gboolean may_create(PskStoreMode mode)
{
    return mode == PSK_STORE_CREATE || mode == PSK_STORE_SCRATCH;
}

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

static gboolean check_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_access(folder, W_OK) == 0 ||
           psk_fail(error, PSK_ERROR_FAILED, "%s: cannot make a project in the folder %s: %s", path,
                    folder, g_strerror(errno));
}

static gboolean check_path(const char *path, PskStoreMode mode, GError **error)
{
    GStatBuf status;
    if (!*path)
        return psk_fail(error, PSK_ERROR_INPUT, "the name of the project is empty");
    if (g_stat(path, &status) != 0) {
        if (errno == ENOENT && may_create(mode))
            return check_folder(path, error);
        return psk_fail(error, errno == ENOENT ? PSK_ERROR_NOT_FOUND : PSK_ERROR_FAILED, "%s: %s",
                        path, g_strerror(errno));
    }
    /* SQLite takes a file of one byte for an empty one. */
    if (S_ISREG(status.st_mode) && status.st_size == 1)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: not a Paraspike project", path);
    return S_ISREG(status.st_mode) ||
           psk_fail(error, PSK_ERROR_INPUT, "%s: not a project, which is one file, NAME.paraspike",
                    path);
}

static gboolean has_log(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    GStatBuf status;
    return g_stat(log, &status) == 0 && status.st_size > 0;
}

/* The last to close a database folds its log into it, which a refused file must be spared. */
static void keep_log_apart(PskStore *store, gboolean apart)
{
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, apart, NULL);
}

/* Reading a file in WAL mode makes files beside it, unless SQLite is told that nobody changes it. A
 * read-only folder forbids them, and those of a mere reader would lock the project's owner out. So
 * that is what it is told, unless the files are there because a writer is at work. */
static char *dup_uri(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *log = g_strconcat(absolute, "-wal", NULL);
    g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
    gboolean is_frozen = g_access(absolute, R_OK) == 0 && g_access(log, F_OK) != 0 &&
                         (g_access(absolute, W_OK) != 0 || g_access(folder, W_OK) != 0);
    return g_strconcat(uri, is_frozen ? "?immutable=1" : "", NULL);
}

static gboolean connect_database(PskStore *store, PskStoreMode mode, GError **error)
{
    int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                (mode == PSK_STORE_READ ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                (may_create(mode) ? SQLITE_OPEN_CREATE : 0);
    g_autofree char *uri = dup_uri(store->path);
    int status = sqlite3_open_v2(uri, &store->database, flags, NULL);
    if (status != SQLITE_OK)
        return psk_store_fail(store, status, error);
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    keep_log_apart(store, has_log(sqlite3_db_filename(store->database, "main")));
    /* Debian's SQLite would otherwise overwrite every page of a dropped result with zeros. */
    return psk_store_execute(store,
                             "PRAGMA trusted_schema = OFF; PRAGMA secure_delete = OFF;"
                             "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 33554432",
                             error);
}

static gboolean format_empty_file(PskStore *store, GError **error)
{
    if (!psk_lock_begin_turn(store->lock, error))
        return FALSE;
    gboolean ok =
        psk_store_execute(store, "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL", error);
    psk_lock_end_turn(store->lock);
    return ok;
}

static gboolean prepare_for_writing(PskStore *store, PskStoreMode mode, guint format,
                                    GError **error)
{
    /* SQLite's name for the file has its links resolved, so every path to it shares one lock. */
    store->lock = psk_lock_open(sqlite3_db_filename(store->database, "main"), error);
    keep_log_apart(store, FALSE);
    store->is_checked = format == 0;
    return store->lock &&
           psk_store_execute(store,
                             mode == PSK_STORE_SCRATCH ? "PRAGMA synchronous = OFF"
                                                       : "PRAGMA synchronous = FULL",
                             error) &&
           (format > 0 || format_empty_file(store, error)) &&
           (format == psk_schema_get_latest_format() || psk_schema_migrate(store, error));
}

static gboolean prepare(PskStore *store, PskStoreMode mode, GError **error)
{
    guint format = 0;
    if (!psk_schema_read_format(store, &format, error))
        return FALSE;
    if (format == 0 && !may_create(mode))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: the file is empty; import articles into it",
                        store->path);
    if (!sqlite3_db_readonly(store->database, "main"))
        return prepare_for_writing(store, mode, format, error);
    return format == psk_schema_get_latest_format() ||
           psk_fail(error, PSK_ERROR_FAILED,
                    "%s: the project must be brought up to date, but it is read-only", store->path);
}

PskStore *psk_store_open(const char *path, PskStoreMode mode, GError **error)
{
    g_autoptr(PskStore) store = g_new0(PskStore, 1);
    store->path = g_strdup(path);
    store->idle_statements =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, finalize_statement);
    if (!check_path(path, mode, error) || !connect_database(store, mode, error) ||
        !prepare(store, mode, error))
        return NULL;
    return g_steal_pointer(&store);
}

void psk_store_free(PskStore *store)
{
    g_hash_table_unref(store->idle_statements);
    /* Closing may checkpoint, which needs the turn. Whoever has it now will close later. */
    if (store->lock && !psk_lock_try_turn(store->lock))
        keep_log_apart(store, TRUE);
    sqlite3_close(store->database);
    g_clear_pointer(&store->lock, psk_lock_free);
    g_free(store->path);
    g_free(store);
}

const char *psk_store_get_path(const PskStore *store)
{
    return store->path;
}

static gboolean check_writable(const PskStore *store, GError **error)
{
    return store->lock || psk_store_fail(store, SQLITE_READONLY, error);
}

static gboolean check_every_page(PskStore *store, GError **error)
{
    if (store->is_checked)
        return TRUE;
    g_auto(PskSql) sql = psk_sql_start(store, "PRAGMA quick_check(1)");
    store->is_checked = psk_sql_step(&sql) && g_str_equal(psk_sql_get_text(&sql, 0), "ok");
    keep_log_apart(store, !store->is_checked && has_log(store->path));
    return psk_sql_finish(&sql, error) &&
           (store->is_checked || psk_store_fail(store, SQLITE_CORRUPT, error));
}

PskJob *psk_store_start_job(PskStore *store, GError **error)
{
    if (!check_writable(store, error) || !psk_lock_begin_job(store->lock, error))
        return NULL;
    g_autoptr(PskJob) job = g_new0(PskJob, 1);
    job->store = store;
    store->job_depth++;
    return check_every_page(store, error) ? g_steal_pointer(&job) : NULL;
}

void psk_job_free(PskJob *job)
{
    if (--job->store->job_depth == 0)
        psk_lock_end_job(job->store->lock);
    g_free(job);
}

static gboolean run(PskStore *store, const char *text, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, text);
    return psk_sql_run(&sql, error);
}

gboolean psk_store_begin_read(PskStore *store, GError **error)
{
    if (store->read_depth == 0 && store->write_depth == 0 && !run(store, "BEGIN", error))
        return FALSE;
    store->read_depth++;
    return TRUE;
}

void psk_store_end_read(PskStore *store)
{
    if (--store->read_depth == 0 && store->write_depth == 0)
        run(store, "ROLLBACK", NULL);
}

gboolean psk_store_begin_write(PskStore *store, GError **error)
{
    if (store->write_depth == 0) {
        if (!check_writable(store, error) || !psk_lock_begin_turn(store->lock, error))
            return FALSE;
        if (!run(store, "BEGIN IMMEDIATE", error)) {
            psk_lock_end_turn(store->lock);
            return FALSE;
        }
    }
    store->write_depth++;
    return TRUE;
}

gboolean psk_store_end_write(PskStore *store, gboolean ok, GError **error)
{
    if (--store->write_depth > 0)
        return ok;
    ok = ok && run(store, "COMMIT", error);
    if (!sqlite3_get_autocommit(store->database))
        run(store, "ROLLBACK", NULL);
    psk_lock_end_turn(store->lock);
    return ok;
}

gboolean psk_store_get_revision(PskStore *store, gint64 *revision, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "PRAGMA data_version");
    if (psk_sql_step(&sql))
        *revision = psk_sql_get_int(&sql, 0);
    return psk_sql_finish(&sql, error);
}

#include "store/connection.h"

#include "store/file.h"
#include "store/syscalls.h"

/* Our own writers wait on the lock file. This covers recovery after a kill, and other programs. */
enum { BUSY_MILLISECONDS = 30000 };

/* SQLite's default. */
enum { CHECKPOINT_PAGES = 1000 };

/* A quota or a file size limit is an I/O error to SQLite, which forgets its errno on rollback. */
static gboolean is_out_of_room(const PskStore *store, int status)
{
    int detail = sqlite3_extended_errcode(store->database);
    return status == SQLITE_FULL || (status == SQLITE_IOERR && (detail == SQLITE_IOERR_WRITE ||
                                                                detail == SQLITE_IOERR_SHMSIZE));
}

gboolean psk_store_fail(PskStore *store, int status, GError **error)
{
    int system_error = sqlite3_system_errno(store->database);
    if (is_out_of_room(store, status))
        return psk_fail(error, PSK_ERROR_FAILED,
                        "%s: the disk is full or cannot be written to; what was saved before is "
                        "safe, so make room and run this again",
                        store->path);
    switch (status) {
    case SQLITE_NOTADB:
        return psk_fail(error, PSK_ERROR_DAMAGED, "%s: not a Paraspike project, or a damaged one",
                        store->path);
    case SQLITE_CORRUPT:
        store->has_met_damage = TRUE;
        return psk_fail(error, PSK_ERROR_DAMAGED,
                        "%s: the project is damaged; restore it from a backup", store->path);
    case SQLITE_BUSY:
        return psk_fail(error, PSK_ERROR_BUSY, "%s: another program has locked the project",
                        store->path);
    case SQLITE_READONLY:
        return psk_fail(error, PSK_ERROR_FAILED, "%s: the project or its folder is read-only",
                        store->path);
    default:
        return psk_fail(error, PSK_ERROR_FAILED, "%s: %s", store->path,
                        (status == SQLITE_CANTOPEN || status == SQLITE_IOERR) && system_error
                            ? g_strerror(system_error)
                            : sqlite3_errmsg(store->database));
    }
}

gboolean psk_store_execute(PskStore *store, const char *script, GError **error)
{
    int status = sqlite3_exec(store->database, script, NULL, NULL, NULL);
    return status == SQLITE_OK || psk_store_fail(store, status, error);
}

void psk_store_set_checkpoint_on_close(PskStore *store, gboolean does)
{
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !does, NULL);
}

static int checkpoint_long_log(void *data, sqlite3 *database, const char *name, int n_pages)
{
    const PskStore *store = data;
    if (n_pages >= CHECKPOINT_PAGES && psk_lock_may_checkpoint(store->lock))
        sqlite3_wal_checkpoint(database, name);
    return SQLITE_OK;
}

gboolean psk_store_checkpoint(PskStore *store)
{
    sqlite3_busy_timeout(store->database, 0);
    gboolean done = psk_lock_may_checkpoint(store->lock) &&
                    sqlite3_wal_checkpoint_v2(store->database, "main", SQLITE_CHECKPOINT_TRUNCATE,
                                              NULL, NULL) == SQLITE_OK;
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    return done;
}

gboolean psk_store_connect(PskStore *store, GError **error)
{
    g_hash_table_remove_all(store->idle_statements);
    sqlite3_close(store->database);
    store->n_connections++;
    const char *path = psk_lock_get_real_path(store->lock);
    gboolean has_log = psk_file_has_log(path);
    store->is_immutable &= !has_log;
    fstat(psk_lock_get_descriptor(store->lock), &store->connected);
    g_autofree char *file = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *uri = g_strconcat(file, store->is_immutable ? "?immutable=1" : "", NULL);
    int access = store->is_writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;

    g_auto(PskOwnFiles) own = psk_syscalls_own_files();
    int status = sqlite3_open_v2(uri, &store->database,
                                 access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL);
    if (status != SQLITE_OK)
        return psk_store_fail(store, status, error);
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    sqlite3_wal_hook(store->database, checkpoint_long_log, store);
    psk_store_set_checkpoint_on_close(store, !has_log);
    /* Debian's SQLite would otherwise overwrite every page of a dropped result with zeros. */
    return psk_store_execute(store,
                             "PRAGMA trusted_schema = OFF; PRAGMA secure_delete = OFF;"
                             "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 33554432",
                             error);
}

gboolean psk_store_check_unchanged(const PskStore *store, GError **error)
{
    return !store->is_immutable ||
           !psk_file_has_changed(psk_lock_get_descriptor(store->lock), &store->connected) ||
           psk_fail(error, PSK_ERROR_BUSY,
                    "%s: another program changed the project while it was read; run this again",
                    store->path);
}

gboolean psk_store_begin_use(PskStore *store, GError **error)
{
    if (store->use_depth++ > 0 || !store->is_immutable)
        return TRUE;
    psk_lock_hold_off_checkpoints(store->lock, TRUE);
    return (store->database && !psk_file_has_log(psk_lock_get_real_path(store->lock)) &&
            psk_store_check_unchanged(store, NULL)) ||
           psk_store_connect(store, error);
}

void psk_store_end_use(PskStore *store)
{
    if (--store->use_depth == 0 && !store->is_writable)
        psk_lock_hold_off_checkpoints(store->lock, FALSE);
}

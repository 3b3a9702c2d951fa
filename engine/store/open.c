#include "store/open.h"

#include "store/connection.h"
#include "store/file.h"
#include "store/schema.h"
#include "store/seal.h"
#include "store/syscalls.h"

#include <unistd.h>

gboolean psk_store_is_project(const char *path)
{
    int descriptor = psk_file_open(path, FALSE, NULL);
    gboolean is_project = descriptor >= 0 && psk_file_has_project_header(descriptor);
    if (descriptor >= 0)
        close(descriptor);
    return is_project;
}

static gboolean may_create(PskStoreMode mode)
{
    return mode == PSK_STORE_CREATE || mode == PSK_STORE_SCRATCH;
}

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

static gboolean open_file(PskStore *store, PskStoreMode mode, GError **error)
{
    int descriptor = psk_file_open(store->path, may_create(mode), error);
    store->lock = descriptor >= 0 ? psk_lock_new(store->path, descriptor, error) : NULL;
    if (!store->lock)
        return FALSE;
    const char *path = psk_lock_get_real_path(store->lock);
    store->is_immutable = !psk_file_is_writable(path);
    store->is_writable = !store->is_immutable && mode != PSK_STORE_READ;
    if (store->is_writable && !psk_lock_join_writers(store->lock, error))
        return FALSE;
    if (psk_file_is_cut(descriptor, path))
        return psk_store_fail(store, SQLITE_CORRUPT, error);
    /* SQLite takes a file of one byte for an empty one. */
    struct stat status;
    if (fstat(descriptor, &status) == 0 && status.st_size == 1)
        return psk_store_fail(store, SQLITE_NOTADB, error);
    /* An immutable file is connected by its first statement. */
    return store->is_immutable || psk_store_connect(store, error);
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

static gboolean prepare(PskStore *store, PskStoreMode mode, GError **error)
{
    if (!psk_schema_read_format(store, error))
        return FALSE;
    gboolean is_empty = store->format == 0;
    if (is_empty && !may_create(mode))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: the file is empty, so it is a damaged project or none yet; restore "
                        "it, or import articles into it",
                        store->path);
    if (!store->is_writable)
        return !is_empty || psk_store_fail(store, SQLITE_READONLY, error);
    psk_store_set_checkpoint_on_close(store, TRUE);
    store->is_checked = is_empty || psk_file_is_sealed(psk_lock_get_descriptor(store->lock));
    return psk_store_execute(store,
                             mode == PSK_STORE_SCRATCH ? "PRAGMA synchronous = OFF"
                                                       : "PRAGMA synchronous = FULL",
                             error) &&
           (!is_empty || format_empty_file(store, error)) && psk_schema_migrate(store, error);
}

PskStore *psk_store_open(const char *path, PskStoreMode mode, GError **error)
{
    g_auto(PskOwnFiles) own = psk_syscalls_own_files();
    g_autoptr(PskStore) store = g_new0(PskStore, 1);
    store->path = g_strdup(path);
    store->idle_statements =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, finalize_statement);
    if (!open_file(store, mode, error) || !prepare(store, mode, error))
        return NULL;
    return g_steal_pointer(&store);
}

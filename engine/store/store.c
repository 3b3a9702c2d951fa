#include "store/store.h"

#include "store/connection.h"
#include "store/seal.h"

void psk_store_free(PskStore *store)
{
    g_hash_table_unref(store->idle_statements);
    /* SQLite checkpoints only if it closes last and the file has kept its name. A checkpoint needs
     * the turn; whoever has it now will close later. */
    if (store->database && store->is_writable) {
        if (!psk_lock_try_turn(store->lock))
            psk_store_set_checkpoint_on_close(store, FALSE);
        else if (store->has_written || psk_lock_has_moved(store->lock))
            psk_store_checkpoint(store);
    }
    sqlite3_close(store->database);
    if (store->has_met_damage)
        psk_file_unseal(psk_lock_get_descriptor(store->lock));
    else if (store->is_checked)
        psk_file_seal(psk_lock_get_descriptor(store->lock));
    g_clear_pointer(&store->lock, psk_lock_free);
    g_free(store->path);
    g_free(store);
}

const char *psk_store_get_path(const PskStore *store)
{
    return store->path;
}

gboolean psk_store_is_writable(const PskStore *store)
{
    return store->is_writable;
}

gboolean psk_store_begin_read(PskStore *store, GError **error)
{
    gboolean is_nested = store->read_depth > 0 || store->write_depth > 0;
    gboolean ok = psk_store_begin_use(store, error) &&
                  (is_nested || psk_store_execute(store, "BEGIN", error));
    if (ok)
        store->read_depth++;
    else
        psk_store_end_use(store);
    return ok;
}

void psk_store_end_read(PskStore *store)
{
    if (--store->read_depth == 0 && store->write_depth == 0)
        psk_store_execute(store, "ROLLBACK", NULL);
    psk_store_end_use(store);
}

gboolean psk_store_begin_write(PskStore *store, GError **error)
{
    if (!store->is_writable)
        return psk_store_fail(store, SQLITE_READONLY, error);
    if (store->write_depth == 0) {
        if (!psk_lock_begin_turn(store->lock, error))
            return FALSE;
        if (!psk_store_execute(store, "BEGIN IMMEDIATE", error)) {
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
    ok = ok && psk_store_execute(store, "COMMIT", error);
    if (!sqlite3_get_autocommit(store->database))
        psk_store_execute(store, "ROLLBACK", NULL);
    store->has_written |= ok;
    if (ok && psk_lock_has_moved(store->lock)) {
        /* The log has stayed behind under the old name. */
        psk_store_checkpoint(store);
        ok = psk_fail(error, PSK_ERROR_FAILED,
                      "%s: the project was renamed, moved or deleted while it was in use; run "
                      "this again where it is now",
                      store->path);
    }
    psk_lock_end_turn(store->lock);
    return ok;
}

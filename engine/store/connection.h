/* A store's connection to SQLite, for the files of this folder. */
#pragma once

#include "base/error.h"
#include "store/lock.h"

#include <sqlite3.h>
#include <sys/stat.h>

typedef struct PskStore {
    char *path; /* as the user gave it */
    PskLock *lock;
    sqlite3 *database;
    GHashTable *idle_statements; /* by their text */
    guint format;
    gboolean is_writable;
    gboolean has_written;
    gboolean is_checked; /* every page has been looked at, now or before it was sealed */
    gboolean has_met_damage;
    guint n_connections; /* made so far */
    guint use_depth, read_depth, write_depth;
    guint job_depths[PSK_N_JOB_KINDS];

    /* A reader without write permission cannot make SQLite's -wal and -shm files, and must not,
     * since they would lock the owner out. While there is no log it opens the file as immutable,
     * and holds off checkpoints during each read so that the file does stay unchanged. */
    gboolean is_immutable;
    struct stat connected; /* the file when it was opened so */
} PskStore;

gboolean psk_store_connect(PskStore *store, GError **error);

/* Every statement runs between these two, which may nest. Call the second on failure too. */
gboolean psk_store_begin_use(PskStore *store, GError **error);
void psk_store_end_use(PskStore *store);

/* Fails if an immutable file was changed after all, by a program that ignores our locks. */
gboolean psk_store_check_unchanged(const PskStore *store, GError **error);

/* Turns SQLite's `status` into an error that names the file and the cause. Returns FALSE. */
gboolean psk_store_fail(PskStore *store, int status, GError **error);

/* Runs statements without parameters. */
gboolean psk_store_execute(PskStore *store, const char *script, GError **error);

/* The last connection to close moves the log into the file. A refused file is spared that. */
void psk_store_set_checkpoint_on_close(PskStore *store, gboolean does);

/* Moves the whole log into the file and empties it, unless a reader is in the way. It does not
 * wait. The caller holds the turn to write. */
gboolean psk_store_checkpoint(PskStore *store);

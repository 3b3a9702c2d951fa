/* What a store is made of, for the files that open it and run its statements. */
#pragma once

#include "store/lock.h"
#include "store/store.h"

#include <sqlite3.h>

struct PskStore {
    char *path;
    sqlite3 *database;
    GHashTable *idle_statements; /* by their text */
    PskLock *lock;               /* NULL until the file is known to be ours, and for a reader */
    guint read_depth;
    guint write_depth;
    guint job_depth;
    gboolean is_checked; /* every page has been looked at */
};

/* Turns SQLite's `status` into an error that names the file and the cause. Returns FALSE. */
gboolean psk_store_fail(const PskStore *store, int status, GError **error);

/* The project file: one SQLite database in WAL mode.
 *
 * Articles, labels, corrections and feed state are the user's data, which every later version must
 * open. Parsed days and results are derived, and can be rebuilt. Write transactions are short and
 * take turns across processes; readers never wait. One thread uses a store at a time: another
 * thread opens its own. */
#pragma once

#include "core/error.h"

typedef enum {
    PSK_STORE_READ,    /* never changes the file */
    PSK_STORE_WRITE,   /* brings an older format up to date */
    PSK_STORE_CREATE,  /* the same, and makes the file if it is missing or empty */
    PSK_STORE_SCRATCH, /* the same, without waiting for the disk: for a file that is thrown away */
} PskStoreMode;

typedef struct PskStore PskStore;

/* A file that is no project, a damaged one and one from a later version are refused untouched. */
PskStore *psk_store_open(const char *path, PskStoreMode mode, GError **error);
void psk_store_free(PskStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskStore, psk_store_free)

const char *psk_store_get_path(const PskStore *store);

/* The right to import, collect or mine. It ends when freed, or with the process. */
typedef struct PskJob PskJob;

/* Fails at once, with PSK_ERROR_BUSY, while another store has a job; one store's jobs may nest. A
 * store's first job checks the whole file, so that nothing is added to a damaged one. */
PskJob *psk_store_start_job(PskStore *store, GError **error);
void psk_job_free(PskJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskJob, psk_job_free)

/* Between these two, every read sees the file as it was at the first. They may nest. Keep them
 * close together, since the log cannot shrink meanwhile, and write nothing in between. */
gboolean psk_store_begin_read(PskStore *store, GError **error);
void psk_store_end_read(PskStore *store);

/* Makes several writes one: all or none are kept. Each writing function is a transaction by itself,
 * and they may nest. The end commits if `ok`, and otherwise rolls back and returns FALSE:
 *
 *     psk_store_begin_write(store, error) && psk_store_end_write(store, work(error), error) */
gboolean psk_store_begin_write(PskStore *store, GError **error);
gboolean psk_store_end_write(PskStore *store, gboolean ok, GError **error);

/* A number that changes whenever another store has written to the file. */
gboolean psk_store_get_revision(PskStore *store, gint64 *revision, GError **error);

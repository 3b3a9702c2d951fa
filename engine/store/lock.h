/* Locks between the processes and threads that use one project. They are open file description
 * locks on single bytes, which the system releases when a process dies. Those that a reader takes
 * are on the project itself. Writers' are on NAME-lock beside it, which its last user removes. */
#pragma once

#include <glib.h>

typedef enum {
    PSK_JOB_IMPORT,  /* runs beside any other */
    PSK_JOB_COLLECT, /* one at a time, so that no feed is polled twice */
    PSK_JOB_MINE,    /* one mine or removal at a time */
    PSK_N_JOB_KINDS,
} PskJobKind;

typedef struct PskLock PskLock;

/* Takes over the project's descriptor. SQLite finds a file's log by name, so this fails with
 * PSK_ERROR_BUSY while the file is in use under another name. */
PskLock *psk_lock_new(const char *project_path, int descriptor, GError **error);
void psk_lock_free(PskLock *lock);

int psk_lock_get_descriptor(const PskLock *lock);

/* Absolute, with links resolved. */
const char *psk_lock_get_real_path(const PskLock *lock);

/* Whether that path no longer names the open file. */
gboolean psk_lock_has_moved(const PskLock *lock);

/* While a reader holds them off, writers add to the log and leave the file as it is. */
void psk_lock_hold_off_checkpoints(PskLock *lock, gboolean holds);
gboolean psk_lock_may_checkpoint(const PskLock *lock);

/* Needed for all that follows. Fails with PSK_ERROR_BUSY while another file that had this name is
 * still in use, since the two would share one log. */
gboolean psk_lock_join_writers(PskLock *lock, GError **error);

/* Waits for the one turn to write. A writer that ends its turn goes behind one that is waiting. */
gboolean psk_lock_begin_turn(PskLock *lock, GError **error);
gboolean psk_lock_try_turn(PskLock *lock);
void psk_lock_end_turn(PskLock *lock);

/* Does not wait: fails with PSK_ERROR_BUSY. */
gboolean psk_lock_begin_job(PskLock *lock, PskJobKind kind, GError **error);
void psk_lock_end_job(PskLock *lock, PskJobKind kind);

/* Whether another store has a PSK_JOB_MINE. */
gboolean psk_lock_is_being_mined(const PskLock *lock);

/* Locks between the processes and threads that write to one project.
 *
 * They are byte ranges of a file beside it, NAME-lock, which its last user removes. The system
 * releases them when a process dies. The project itself cannot serve: closing a second descriptor
 * of it would release SQLite's own locks. */
#pragma once

#include <glib.h>

typedef struct PskLock PskLock;

PskLock *psk_lock_open(const char *project_path, GError **error);
void psk_lock_free(PskLock *lock);

/* Waits for the one turn to write. A writer that ends its turn goes behind one that is waiting. */
gboolean psk_lock_begin_turn(PskLock *lock, GError **error);
gboolean psk_lock_try_turn(PskLock *lock);
void psk_lock_end_turn(PskLock *lock);

/* Does not wait: fails with PSK_ERROR_BUSY. */
gboolean psk_lock_begin_job(PskLock *lock, GError **error);
void psk_lock_end_job(PskLock *lock);

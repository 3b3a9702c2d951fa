/* Makes SQLite's locks on a project survive whatever else the process opens and closes.
 *
 * SQLite takes POSIX locks, and a process loses those when it closes any descriptor of the file, as
 * a file chooser does when it lists the folder. So three of SQLite's system calls are replaced, to
 * take open file description (OFD) locks on our files. Those belong to one descriptor, and conflict
 * with the POSIX locks of other programs as usual. Other databases in the process are unaffected.
 */
#pragma once

#include <glib.h>

/* While one is in scope, the files that SQLite opens on this thread get OFD locks. The -shm file
 * is opened by the first read in WAL mode. They may nest. */
typedef gboolean PskOwnFiles;
PskOwnFiles psk_syscalls_own_files(void);
void psk_own_files_clear(const PskOwnFiles *outer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskOwnFiles, psk_own_files_clear)

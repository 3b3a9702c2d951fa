#include "store/syscalls.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>

/* Marks our descriptors. It means nothing for a regular file, and SQLite never sets it. */
enum { OWN_FLAG = O_NONBLOCK };

static _Thread_local gboolean is_opening;

static int (*next_open)(const char *path, int flags, int mode);
static int (*next_fcntl)(int descriptor, int command, ...);
static int (*next_fstat)(int descriptor, struct stat *status);

static gboolean is_own(int descriptor)
{
    int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && flags & OWN_FLAG;
}

static int open_and_mark(const char *path, int flags, int mode)
{
    int descriptor = next_open(path, flags, mode);
    if (descriptor >= 0 && is_opening)
        fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | OWN_FLAG);
    return descriptor;
}

static int fcntl_with_ofd_locks(int descriptor, int command, ...)
{
    va_list values;
    va_start(values, command);
    void *argument = va_arg(values, void *);
    va_end(values);
    int ofd_command = command == F_SETLK    ? F_OFD_SETLK
                      : command == F_SETLKW ? F_OFD_SETLKW
                      : command == F_GETLK  ? F_OFD_GETLK
                                            : 0;
    if (!ofd_command || !is_own(descriptor))
        return next_fcntl(descriptor, command, argument);
    ((struct flock *)argument)->l_pid = 0;
    return fcntl(descriptor, ofd_command, argument);
}

/* Connections with one device and inode share their locks (findInodeInfo() in os_unix.c), so one
 * may unlock through its descriptor what another locked. A device number of its own makes each
 * connection lock for itself, like a separate process. SQLite has no other use for that number. */
static int fstat_with_own_device(int descriptor, struct stat *status)
{
    int result = next_fstat(descriptor, status);
    if (result == 0 && is_own(descriptor))
        status->st_dev = ~(dev_t)descriptor;
    return result;
}

static sqlite3_syscall_ptr replace(const char *name, sqlite3_syscall_ptr function)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    sqlite3_syscall_ptr before = vfs->xGetSystemCall(vfs, name);
    if (function)
        vfs->xSetSystemCall(vfs, name, function);
    return before;
}

/* The call to pass on to is known before another thread can reach the replacement. */
#define REPLACE(name, function)                                                                    \
    (next_##name = (__typeof__(next_##name))replace(#name, NULL),                                  \
     replace(#name, (sqlite3_syscall_ptr)(function)))

PskOwnFiles psk_syscalls_own_files(void)
{
    static gsize are_replaced;
    if (g_once_init_enter(&are_replaced)) {
        REPLACE(open, open_and_mark);
        REPLACE(fcntl, fcntl_with_ofd_locks);
        REPLACE(fstat, fstat_with_own_device);
        g_once_init_leave(&are_replaced, 1);
    }
    PskOwnFiles outer = is_opening;
    is_opening = TRUE;
    return outer;
}

void psk_own_files_clear(const PskOwnFiles *outer)
{
    is_opening = *outer;
}

#include "store/lock.h"

#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum {
    BYTE_PRESENCE, /* shared by all who have the file open */
    BYTE_QUEUE,    /* held by the next in line for a turn */
    BYTE_TURN,
    BYTE_JOB,
} LockByte;

struct PskLock {
    char *project_path;
    char *path;
    int descriptor;
};

/* These locks belong to the descriptor and not to the process, so they keep threads apart too. */
static gboolean set_lock(const PskLock *lock, LockByte byte, short type, int command)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return TEMP_FAILURE_RETRY(fcntl(lock->descriptor, command, &range)) == 0;
}

static gboolean wait_for(const PskLock *lock, LockByte byte, short type)
{
    return set_lock(lock, byte, type, F_OFD_SETLKW);
}

static gboolean try_for(const PskLock *lock, LockByte byte)
{
    return set_lock(lock, byte, F_WRLCK, F_OFD_SETLK);
}

static void release(const PskLock *lock, LockByte byte)
{
    set_lock(lock, byte, F_UNLCK, F_OFD_SETLK);
}

static gboolean fail_to_lock(const PskLock *lock, GError **error)
{
    return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot lock the project for writing: %s",
                    lock->project_path, g_strerror(errno));
}

static gboolean is_still_there(const PskLock *lock)
{
    struct stat opened, named;
    return fstat(lock->descriptor, &opened) == 0 && stat(lock->path, &named) == 0 &&
           opened.st_ino == named.st_ino && opened.st_dev == named.st_dev;
}

/* The last user may remove the file just as we open it, and then we make another. */
static gboolean join(PskLock *lock)
{
    for (;;) {
        lock->descriptor = open(lock->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (lock->descriptor < 0 || !wait_for(lock, BYTE_PRESENCE, F_RDLCK))
            return FALSE;
        if (is_still_there(lock))
            return TRUE;
        close(lock->descriptor);
    }
}

PskLock *psk_lock_open(const char *project_path, GError **error)
{
    PskLock *lock = g_new0(PskLock, 1);
    lock->project_path = g_strdup(project_path);
    lock->path = g_strconcat(project_path, "-lock", NULL);
    if (join(lock)) {
        /* Whoever may write to the project may lock it, whatever our umask. */
        struct stat project;
        if (stat(project_path, &project) == 0)
            fchmod(lock->descriptor, project.st_mode & DEFFILEMODE);
        return lock;
    }
    fail_to_lock(lock, error);
    psk_lock_free(lock);
    return NULL;
}

void psk_lock_free(PskLock *lock)
{
    if (lock->descriptor >= 0) {
        if (try_for(lock, BYTE_PRESENCE))
            unlink(lock->path);
        close(lock->descriptor);
    }
    g_free(lock->path);
    g_free(lock->project_path);
    g_free(lock);
}

gboolean psk_lock_begin_turn(PskLock *lock, GError **error)
{
    gboolean ok = (wait_for(lock, BYTE_QUEUE, F_WRLCK) && wait_for(lock, BYTE_TURN, F_WRLCK)) ||
                  fail_to_lock(lock, error);
    release(lock, BYTE_QUEUE);
    return ok;
}

gboolean psk_lock_try_turn(PskLock *lock)
{
    return try_for(lock, BYTE_TURN);
}

void psk_lock_end_turn(PskLock *lock)
{
    release(lock, BYTE_TURN);
}

gboolean psk_lock_begin_job(PskLock *lock, GError **error)
{
    if (try_for(lock, BYTE_JOB))
        return TRUE;
    if (errno != EAGAIN && errno != EACCES)
        return fail_to_lock(lock, error);
    return psk_fail(error, PSK_ERROR_BUSY,
                    "%s: another import, collect or mine is running on this project; try again "
                    "when it has finished",
                    lock->project_path);
}

void psk_lock_end_job(PskLock *lock)
{
    release(lock, BYTE_JOB);
}

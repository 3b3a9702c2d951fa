#include "store/lock.h"

#include "base/error.h"
#include "base/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

/* Of NAME-lock. Version 0.1.0 takes BYTE_MINE for every job. */
enum {
    BYTE_PRESENCE, /* shared by all who have the file open */
    BYTE_QUEUE,    /* held by the next in line for a turn */
    BYTE_TURN,
    BYTE_MINE,
    BYTE_COLLECT,
};

/* Of the project. SQLite locks the range exclusively to checkpoint on closing; the byte after it
 * holds off our other checkpoints. */
enum { SQLITE_SHARED_FIRST = 0x40000002, SQLITE_SHARED_SIZE = 510 };

/* Of both files: the range for claim(). */
static const off_t CLAIMS = (off_t)1 << 32;

struct PskLock {
    char *project_path;
    char *real_path;
    char *writers_path;
    int project; /* descriptors */
    int writers;
};

static gboolean set_range(int descriptor, int command, short type, off_t start, off_t length)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return TEMP_FAILURE_RETRY(fcntl(descriptor, command, &range)) == 0;
}

static gboolean is_held_by_others(int descriptor, off_t start, off_t length)
{
    struct flock range = {.l_type = F_WRLCK, .l_start = start, .l_len = length};
    return fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

/* Shares the byte that stands for `key`. FALSE if another user of the file has another key. */
static gboolean claim(int descriptor, guint64 key)
{
    off_t offset = 1 + (off_t)(psk_hash_mix(key) % G_MAXINT32);
    set_range(descriptor, F_OFD_SETLK, F_RDLCK, CLAIMS + offset, 1);
    return !is_held_by_others(descriptor, CLAIMS, offset) &&
           !is_held_by_others(descriptor, CLAIMS + offset + 1, 0);
}

static gboolean wait_for(const PskLock *lock, int byte, short type)
{
    return set_range(lock->writers, F_OFD_SETLKW, type, byte, 1);
}

static gboolean try_for(const PskLock *lock, int byte)
{
    return set_range(lock->writers, F_OFD_SETLK, F_WRLCK, byte, 1);
}

static void release(const PskLock *lock, int byte)
{
    set_range(lock->writers, F_OFD_SETLK, F_UNLCK, byte, 1);
}

static gboolean fail_to_lock(const PskLock *lock, GError **error)
{
    return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot lock the project: %s", lock->project_path,
                    g_strerror(errno));
}

static gboolean is_named(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino && opened.st_dev == named.st_dev;
}

static gboolean is_on_network(int descriptor)
{
    enum { NFS = 0x6969, CIFS = (int)0xff534d42, SMB2 = (int)0xfe534d42 };
    struct statfs status;
    int type = fstatfs(descriptor, &status) == 0 ? (int)status.f_type : 0;
    return type == NFS || type == CIFS || type == SMB2;
}

/* By the folder's inode, since a folder may be moved, or mounted at two paths. The log's index is
 * shared memory, which two machines cannot share. */
static gboolean claim_name(const PskLock *lock, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(lock->real_path);
    struct stat status = {0};
    stat(folder, &status);
    guint64 name = psk_hash_string(strrchr(lock->real_path, '/'));
    if (is_on_network(lock->project))
        name ^= psk_hash_string(g_get_host_name());
    return claim(lock->project, psk_hash_join(status.st_ino, name)) ||
           psk_fail(error, PSK_ERROR_BUSY,
                    "%s: a program still has this project open under another name or on another "
                    "machine; close it first",
                    lock->project_path);
}

PskLock *psk_lock_new(const char *project_path, int descriptor, GError **error)
{
    PskLock *lock = g_new(PskLock, 1);
    *lock = (PskLock){g_strdup(project_path), realpath(project_path, NULL), NULL, descriptor, -1};
    if (lock->real_path ? claim_name(lock, error) : fail_to_lock(lock, error))
        return lock;
    psk_lock_free(lock);
    return NULL;
}

void psk_lock_free(PskLock *lock)
{
    if (lock->writers >= 0) {
        if (try_for(lock, BYTE_PRESENCE) && is_named(lock->writers, lock->writers_path))
            unlink(lock->writers_path);
        close(lock->writers);
    }
    close(lock->project);
    g_free(lock->writers_path);
    free(lock->real_path);
    g_free(lock->project_path);
    g_free(lock);
}

int psk_lock_get_descriptor(const PskLock *lock)
{
    return lock->project;
}

const char *psk_lock_get_real_path(const PskLock *lock)
{
    return lock->real_path;
}

gboolean psk_lock_has_moved(const PskLock *lock)
{
    return !is_named(lock->project, lock->real_path);
}

void psk_lock_hold_off_checkpoints(PskLock *lock, gboolean holds)
{
    set_range(lock->project, F_OFD_SETLKW, holds ? F_RDLCK : F_UNLCK, SQLITE_SHARED_FIRST,
              SQLITE_SHARED_SIZE + 1);
}

gboolean psk_lock_may_checkpoint(const PskLock *lock)
{
    return !is_held_by_others(lock->project, SQLITE_SHARED_FIRST + SQLITE_SHARED_SIZE, 1);
}

/* The last user may remove the file just as we open it, and then we make another. */
static gboolean open_writers_file(PskLock *lock)
{
    for (;;) {
        lock->writers = open(lock->writers_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (lock->writers < 0 || !wait_for(lock, BYTE_PRESENCE, F_RDLCK))
            return FALSE;
        if (is_named(lock->writers, lock->writers_path))
            return TRUE;
        close(lock->writers);
    }
}

gboolean psk_lock_join_writers(PskLock *lock, GError **error)
{
    lock->writers_path = g_strconcat(lock->real_path, "-lock", NULL);
    struct stat project;
    if (!open_writers_file(lock) || fstat(lock->project, &project) != 0)
        return fail_to_lock(lock, error);
    /* Whoever may write to the project may lock it, whatever our umask. */
    fchmod(lock->writers, project.st_mode & DEFFILEMODE);
    return claim(lock->writers, project.st_ino) ||
           psk_fail(error, PSK_ERROR_BUSY,
                    "%s: a program still has an earlier project of this name open; close it first",
                    lock->project_path);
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

gboolean psk_lock_begin_job(PskLock *lock, PskJobKind kind, GError **error)
{
    if (kind == PSK_JOB_IMPORT || try_for(lock, kind == PSK_JOB_MINE ? BYTE_MINE : BYTE_COLLECT))
        return TRUE;
    if (errno != EAGAIN && errno != EACCES)
        return fail_to_lock(lock, error);
    return psk_fail(error, PSK_ERROR_BUSY,
                    "%s: another %s is running on this project; try again when it has finished",
                    lock->project_path, kind == PSK_JOB_MINE ? "mine or remove" : "collect");
}

void psk_lock_end_job(PskLock *lock, PskJobKind kind)
{
    if (kind != PSK_JOB_IMPORT)
        release(lock, kind == PSK_JOB_MINE ? BYTE_MINE : BYTE_COLLECT);
}

gboolean psk_lock_is_being_mined(const PskLock *lock)
{
    return is_held_by_others(lock->writers, BYTE_MINE, 1);
}

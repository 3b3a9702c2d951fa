#include "store/file.h"

#include "base/map.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* From https://sqlite.org/fileformat.html */
static const char MAGIC[] = "SQLite format 3";
enum { HEADER_BYTES = 100, PAGE_SIZE_AT = 16, PAGE_COUNT_AT = 28, APPLICATION_ID_AT = 68 };
enum { LOG_HEADER_BYTES = 32, LOG_SALT_AT = 16, FRAME_BYTES = 24, FRAME_SALT_AT = 8, SALT = 8 };

int psk_file_open(const char *path, gboolean may_create, GError **error)
{
    struct stat status;
    gboolean exists = stat(path, &status) == 0;
    if (!*path || (exists && !S_ISREG(status.st_mode))) {
        psk_fail(error, PSK_ERROR_INPUT, "%s%s", path,
                 *path ? ": not a project, which is one file, NAME.paraspike"
                       : "the name of the project is empty");
        return -1;
    }
    gboolean creates = may_create && !exists;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | (creates ? O_CREAT : 0), 0644);
    if (descriptor >= 0)
        return descriptor;
    int cause = errno;
    g_autofree char *folder = g_path_get_dirname(path);
    if (creates)
        psk_fail(error, PSK_ERROR_FAILED, "%s: cannot make a project in the folder %s: %s", path,
                 folder, g_strerror(cause));
    else
        psk_fail(error, cause == ENOENT ? PSK_ERROR_NOT_FOUND : PSK_ERROR_FAILED, "%s: %s", path,
                 g_strerror(cause));
    return -1;
}

gboolean psk_file_is_writable(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return access(path, W_OK) == 0 && access(folder, W_OK) == 0;
}

static gboolean has_side_file(const char *path, const char *suffix)
{
    g_autofree char *side = g_strconcat(path, suffix, NULL);
    struct stat status;
    return stat(side, &status) == 0 && status.st_size > 0;
}

gboolean psk_file_has_log(const char *path)
{
    return has_side_file(path, "-wal");
}

gboolean psk_file_has_changed(int descriptor, const struct stat *before)
{
    struct stat now;
    return fstat(descriptor, &now) != 0 || now.st_size != before->st_size ||
           now.st_mtim.tv_sec != before->st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != before->st_mtim.tv_nsec;
}

static guint32 read_big_endian(const guint8 *bytes)
{
    guint32 number;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_BE(number);
}

/* Whether the log has all the pages from `first` to `last`, as it does during a checkpoint. */
static gboolean log_has_pages(const char *path, guint32 page_size, guint64 first, guint64 last)
{
    g_autofree char *log_path = g_strconcat(path, "-wal", NULL);
    FILE *log = fopen(log_path, "re");
    if (!log)
        return FALSE;
    g_autoptr(PskMap) pages = psk_map_new(0);
    guint8 header[LOG_HEADER_BYTES], frame[FRAME_BYTES];
    gboolean goes_on = fread(header, sizeof header, 1, log) == 1;
    while (goes_on && fread(frame, sizeof frame, 1, log) == 1 &&
           memcmp(frame + FRAME_SALT_AT, header + LOG_SALT_AT, SALT) == 0) {
        guint32 page = read_big_endian(frame);
        if (first <= page && page <= last)
            psk_map_add(pages, page);
        goes_on = fseek(log, page_size, SEEK_CUR) == 0;
    }
    fclose(log);
    return psk_map_get_size(pages) == last - first + 1;
}

gboolean psk_file_has_project_header(int descriptor)
{
    guint8 header[HEADER_BYTES];
    return pread(descriptor, header, HEADER_BYTES, 0) == HEADER_BYTES &&
           memcmp(header, MAGIC, sizeof MAGIC) == 0 &&
           read_big_endian(header + APPLICATION_ID_AT) == PSK_APPLICATION_ID;
}

gboolean psk_file_is_cut(int descriptor, const char *path)
{
    struct stat status;
    guint8 header[HEADER_BYTES] = {0};
    gssize length =
        fstat(descriptor, &status) == 0 ? pread(descriptor, header, HEADER_BYTES, 0) : 0;
    /* A new project's first page is written under a rollback journal. */
    if (length <= 0 || memcmp(header, MAGIC, MIN((gsize)length, sizeof MAGIC)) != 0 ||
        has_side_file(path, "-journal"))
        return FALSE;
    guint32 page_size = read_big_endian(header + PAGE_SIZE_AT) >> 16;
    guint64 n_pages = read_big_endian(header + PAGE_COUNT_AT);
    gboolean is_short = (guint64)status.st_size < n_pages * page_size;
    return (length < HEADER_BYTES ||
            (is_short &&
             !log_has_pages(path, page_size, status.st_size / page_size + 1, n_pages))) &&
           !psk_file_has_changed(descriptor, &status);
}

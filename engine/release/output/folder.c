#include "release/output/folder.h"

#include "release/output/checksum.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <json.h>
#include <sys/file.h>
#include <unistd.h>

struct PskFolder {
    char *destination;
    char *work;
    char *root; /* of the new release, inside the work folder */
    int lock;   /* on the work folder, which is ours if this is not -1 */
    GMutex mutex;
    GTree *files; /* from names to PskFileFacts */
};

struct PskOutput {
    PskFolder *folder;
    char *name;
    int descriptor;
    struct sha256_ctx checksum;
    guint64 size;
};

PskReleaseFacts psk_folder_describe(const char *path)
{
    g_autofree char *checksums = g_build_filename(path, PSK_CHECKSUMS_NAME, NULL);
    g_autofree char *descriptor = g_build_filename(path, PSK_DESCRIPTOR_NAME, NULL);
    if (!g_file_test(checksums, G_FILE_TEST_IS_REGULAR) ||
        !g_file_test(descriptor, G_FILE_TEST_IS_REGULAR))
        return (PskReleaseFacts){0};
    json_object *package = json_object_from_file(descriptor);
    json_object *about = json_object_object_get(package, "paraspike");
    json_object *rows = json_object_object_get(about, "rows");
    PskReleaseFacts facts = {
        .is_release = about != NULL,
        .lacks_text = about && !json_object_get_boolean(json_object_object_get(about, "has_text")),
        .n_pairs = json_object_get_int(json_object_object_get(rows, "paraphrases")),
        .n_removals = json_object_get_int(json_object_object_get(about, "removals")),
    };
    json_object_put(package);
    return facts;
}

/* Absolute, and with links resolved, so that a link to the release goes on pointing to it. */
static char *dup_destination(const char *path)
{
    char *resolved = realpath(path, NULL);
    char *destination = g_canonicalize_filename(resolved ? resolved : path, NULL);
    free(resolved);
    return destination;
}

static gboolean check_existing(const char *path, const char *destination, GError **error)
{
    if (!g_file_test(destination, G_FILE_TEST_IS_DIR))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: this is a file, and a release is a folder",
                        path);
    g_autoptr(GDir) entries = g_dir_open(destination, 0, error);
    if (!entries)
        return FALSE;
    if (g_dir_read_name(entries) && !psk_folder_is_release(destination))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: this folder is not a release, so it is left as it is; name a new or "
                        "an empty folder",
                        path);
    struct statx status;
    g_autofree char *here = dup_destination(".");
    if (g_str_equal(here, destination) || (statx(AT_FDCWD, destination, 0, 0, &status) == 0 &&
                                           status.stx_attributes & STATX_ATTR_MOUNT_ROOT))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: a release replaces its folder, which therefore cannot be the current "
                        "folder or a mount point; name a folder inside it",
                        path);
    return TRUE;
}

/* The nearest folder above it that exists. */
static gboolean check_parent(const char *path, const char *destination, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(destination);
    g_autofree char *inside = g_build_filename(parent, ".", NULL);
    if (g_access(inside, W_OK) == 0)
        return TRUE;
    return errno == ENOENT ? check_parent(path, parent, error)
                           : psk_fail(error, PSK_ERROR_FAILED, "%s: cannot write in %s: %s", path,
                                      parent, g_strerror(errno));
}

gboolean psk_folder_check(const char *path, GError **error)
{
    if (!*path)
        return psk_fail(error, PSK_ERROR_INPUT, "the name of the release's folder is empty");
    g_autofree char *destination = dup_destination(path);
    GStatBuf status;
    return (g_lstat(destination, &status) != 0 || check_existing(path, destination, error)) &&
           check_parent(path, destination, error);
}

static gboolean lock_work_folder(PskFolder *folder, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(folder->work);
    if (g_mkdir_with_parents(parent, 0777) != 0 || g_mkdir_with_parents(folder->work, 0700) != 0)
        return psk_fail_on_path(error, folder->work, "make the folder");
    int lock = open(folder->work, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (lock < 0)
        return psk_fail_on_path(error, folder->work, "open the folder");
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        return psk_fail(error, PSK_ERROR_BUSY, "%s: another export is writing this release",
                        folder->destination);
    }
    folder->lock = lock;
    return TRUE;
}

static int compare_names(gconstpointer first, gconstpointer second, gpointer unused)
{
    return strcmp(first, second);
}

PskFolder *psk_folder_new(const char *path, GError **error)
{
    if (!psk_folder_check(path, error))
        return NULL;
    g_autoptr(PskFolder) folder = g_new0(PskFolder, 1);
    folder->lock = -1;
    g_mutex_init(&folder->mutex);
    folder->files = g_tree_new_full(compare_names, NULL, g_free, g_free);
    folder->destination = dup_destination(path);
    folder->work = psk_dup_hidden_sibling(folder->destination, ".partial");
    folder->root = g_build_filename(folder->work, "new", NULL);
    if (!lock_work_folder(folder, error))
        return NULL;
    psk_remove_tree(folder->root);
    return g_steal_pointer(&folder);
}

void psk_folder_free(PskFolder *folder)
{
    if (folder->lock >= 0) {
        psk_remove_tree(folder->root);
        g_rmdir(folder->work);
        close(folder->lock);
    }
    g_tree_unref(folder->files);
    g_mutex_clear(&folder->mutex);
    g_free(folder->root);
    g_free(folder->work);
    g_free(folder->destination);
    g_free(folder);
}

static gboolean is_plain_name(const char *name)
{
    gsize length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./");
    return length > 0 && !name[length] && name[0] != '.' && name[0] != '/' && !strstr(name, "/.");
}

static gboolean fail_to_write(const PskOutput *output, GError **error)
{
    return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot write %s: %s", output->folder->destination,
                    output->name, g_strerror(errno));
}

PskOutput *psk_output_new(PskFolder *folder, const char *name, GError **error)
{
    if (!is_plain_name(name)) {
        psk_fail(error, PSK_ERROR_FAILED, "\"%s\" cannot name a file of a release", name);
        return NULL;
    }
    g_autoptr(PskOutput) output = g_new(PskOutput, 1);
    *output = (PskOutput){folder, g_strdup(name), -1};
    sha256_init(&output->checksum);
    g_autofree char *path = g_build_filename(folder->root, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) == 0)
        output->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return output->descriptor >= 0 || fail_to_write(output, error) ? g_steal_pointer(&output)
                                                                   : NULL;
}

gboolean psk_output_write(PskOutput *output, const char *bytes, gsize size, GError **error)
{
    sha256_update(&output->checksum, size, (const guint8 *)bytes);
    output->size += size;
    for (const char *end = bytes + size; bytes < end;) {
        gssize n_written = TEMP_FAILURE_RETRY(write(output->descriptor, bytes, end - bytes));
        if (n_written < 0)
            return fail_to_write(output, error);
        bytes += n_written;
    }
    return TRUE;
}

gboolean psk_output_finish(PskOutput *output, GError **error)
{
    /* The disk can work meanwhile. It is psk_folder_publish() that waits, and learns of errors. */
    sync_file_range(output->descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
    if (close(g_steal_fd(&output->descriptor)) != 0)
        return fail_to_write(output, error);
    PskFileFacts *facts = g_new(PskFileFacts, 1);
    facts->size = output->size;
    g_strlcpy(facts->sha256, psk_checksum_finish(&output->checksum).text, sizeof facts->sha256);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&output->folder->mutex);
    g_tree_insert(output->folder->files, g_strdup(output->name), facts);
    return TRUE;
}

void psk_output_free(PskOutput *output)
{
    if (output->descriptor >= 0)
        close(output->descriptor);
    g_free(output->name);
    g_free(output);
}

gboolean psk_folder_write(PskFolder *folder, const char *name, const char *bytes, gssize size,
                          GError **error)
{
    g_autoptr(PskOutput) output = psk_output_new(folder, name, error);
    return output &&
           psk_output_write(output, bytes, size < 0 ? strlen(bytes) : (gsize)size, error) &&
           psk_output_finish(output, error);
}

const PskFileFacts *psk_folder_get_facts(PskFolder *folder, const char *name)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&folder->mutex);
    return g_tree_lookup(folder->files, name);
}

static gboolean append_checksum(gpointer name, gpointer facts, gpointer text)
{
    g_string_append_printf(text, "%s  %s\n", ((PskFileFacts *)facts)->sha256, (char *)name);
    return FALSE;
}

gboolean psk_folder_publish(PskFolder *folder, const PskTask *task, GError **error)
{
    g_autoptr(GString) manifest = g_string_new(NULL);
    g_tree_foreach(folder->files, append_checksum, manifest);
    g_autofree char *checksums = psk_manifest_dup_checksums(manifest->str);
    /* One flush for thousands of files, so that a power cut cannot leave the new ones empty. */
    return psk_folder_write(folder, PSK_MANIFEST_NAME, manifest->str, -1, error) &&
           psk_folder_write(folder, PSK_CHECKSUMS_NAME, checksums, -1, error) &&
           (syncfs(folder->lock) == 0 || psk_fail_on_path(error, folder->work, "write")) &&
           psk_folder_check(folder->destination, error) &&
           psk_replace_release(folder->destination, folder->root, task, error);
}

#include "release/output/replace.h"

#include "base/error.h"
#include "release/output/checksum.h"
#include "release/output/parallel.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { NAME_COLUMN = 66 }; /* of a checksum line */

/* Version 0.1.0 wrote no manifest, and the user may have refreshed its SHA256SUMS. Its files are
 * known by these names, and only its tables, which the descriptor vouches for, as unedited. */
static const char names_without_manifest[] =
    "^(SHA256SUMS|datapackage\\.json|index\\.html|site/(script\\.js|style\\.css|pieces/\\d+\\.js)"
    "|(paraphrases|instances|events|clusters|new|gone)\\.(tsv|jsonl)|chirps/(rules|instances)\\.tsv"
    "|(pairs|phrases|events|entities|clusters|days)/"
    "(index|changes|page-\\d+|[0-9a-f]{2}|\\d+-\\d\\d-\\d\\d)\\.html)$";

typedef struct {
    const char *destination;
    const char *staged;
    char *manifest;      /* the previous release's, or NULL */
    char *descriptor;    /* the same, where there is no manifest */
    GHashTable *written; /* each line of the manifest, and each name alone */
    GPtrArray *outgoing; /* the names of the files that leave the folder */
    GPtrArray *edited;   /* those of them that must be saved */
    gboolean is_in_place;
} Replacement;

static void clear_replacement(Replacement *replacement)
{
    g_free(replacement->manifest);
    g_free(replacement->descriptor);
    g_hash_table_unref(replacement->written);
    g_ptr_array_unref(replacement->edited);
    g_ptr_array_unref(replacement->outgoing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replacement, clear_replacement)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FTS, fts_close)

gboolean psk_fail_on_path(GError **error, const char *path, const char *action)
{
    return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot %s: %s", path, action, g_strerror(errno));
}

char *psk_dup_hidden_sibling(const char *destination, const char *ending)
{
    const char *name = strrchr(destination, '/') + 1;
    return g_strdup_printf("%.*s.%s%s", (int)(name - destination), destination, name, ending);
}

static FTS *start_walk(const char *folder)
{
    return fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR | FTS_XDEV, NULL);
}

/* An entry's path below the root of the walk. */
static const char *get_name(const FTSENT *entry, const char *root)
{
    return entry->fts_level == FTS_ROOTLEVEL ? "" : entry->fts_path + strlen(root) + 1;
}

void psk_remove_tree(const char *folder)
{
    g_autoptr(FTS) walk = start_walk(folder);
    for (FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info != FTS_D)
            g_remove(entry->fts_path);
}

char *psk_manifest_dup_checksums(const char *manifest)
{
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, manifest, -1);
    return g_strconcat(manifest, checksum, "  " PSK_MANIFEST_NAME "\n", NULL);
}

static char *read_text(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static void load_manifest(Replacement *replacement)
{
    replacement->manifest = read_text(replacement->destination, PSK_MANIFEST_NAME);
    if (!replacement->manifest) {
        replacement->descriptor = read_text(replacement->destination, PSK_DESCRIPTOR_NAME);
        return;
    }
    g_autofree char *checksums = psk_manifest_dup_checksums(replacement->manifest);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, checksums, -1);
    g_autofree char *text = g_strconcat(checksums, checksum, "  " PSK_CHECKSUMS_NAME, NULL);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        if (strlen(*line) <= NAME_COLUMN)
            continue;
        g_hash_table_add(replacement->written, g_strdup(*line));
        g_hash_table_add(replacement->written, g_strdup(*line + NAME_COLUMN));
    }
}

static gboolean is_unedited(const Replacement *replacement, const FTSENT *entry, const char *name)
{
    g_autoptr(GMappedFile) file =
        entry->fts_info == FTS_F ? g_mapped_file_new(entry->fts_path, FALSE, NULL) : NULL;
    if (!file)
        return FALSE;
    gsize size = g_mapped_file_get_length(file);
    PskChecksumText checksum =
        psk_checksum_compute(size ? g_mapped_file_get_contents(file) : "", size);
    g_autofree char *line = g_strconcat(checksum.text, "  ", name, NULL);
    return replacement->descriptor ? strstr(replacement->descriptor, checksum.text) != NULL
                                   : g_hash_table_contains(replacement->written, line);
}

static void sort_file(Replacement *replacement, const FTSENT *entry, gboolean is_in_the_way)
{
    const char *name = get_name(entry, replacement->destination);
    gboolean was_written = replacement->descriptor
                               ? g_regex_match_simple(names_without_manifest, name, 0, 0)
                               : g_hash_table_contains(replacement->written, name);
    if (!was_written && !is_in_the_way) {
        replacement->is_in_place = TRUE;
        return;
    }
    char *kept = g_strdup(name);
    g_ptr_array_add(replacement->outgoing, kept);
    if (!was_written || !is_unedited(replacement, entry, name))
        g_ptr_array_add(replacement->edited, kept);
}

/* Gives a new file or folder the owner and the mode of the one that it replaces. FALSE if it still
 * differs in who may use it. */
static gboolean copy_access(const FTSENT *entry, const char *successor)
{
    const struct stat *status = entry->fts_statp;
    gboolean has_group = chown(successor, -1, status->st_gid) == 0;
    gboolean has_owner = chown(successor, status->st_uid, -1) == 0;
    return g_chmod(successor, status->st_mode & ALLPERMS) == 0 && has_group && has_owner &&
           getxattr(entry->fts_path, "system.posix_acl_access", NULL, 0) <= 0;
}

/* Decides what becomes of each entry of the destination, and changes nothing there. */
static gboolean plan(Replacement *replacement, const PskTask *task, GError **error)
{
    g_autoptr(FTS) walk = start_walk(replacement->destination);
    if (!walk)
        return psk_fail_on_path(error, replacement->destination, "read the folder");
    for (FTSENT *entry; (entry = fts_read(walk));) {
        g_autofree char *successor =
            g_build_filename(replacement->staged, get_name(entry, replacement->destination), NULL);
        GStatBuf status;
        gboolean is_replaced = g_lstat(successor, &status) == 0;
        gboolean is_folder = entry->fts_info == FTS_D || entry->fts_info == FTS_DNR;
        errno = EISDIR;
        if (is_folder && is_replaced &&
            (!S_ISDIR(status.st_mode) || g_access(entry->fts_path, R_OK | W_OK | X_OK) != 0))
            return psk_fail_on_path(error, entry->fts_path, "replace it");
        if (is_replaced && (is_folder || (entry->fts_info == FTS_F && S_ISREG(status.st_mode))) &&
            !copy_access(entry, successor))
            replacement->is_in_place = TRUE;
        if (is_folder)
            replacement->is_in_place |= !is_replaced;
        else if (entry->fts_info != FTS_DP)
            sort_file(replacement, entry, is_replaced);
        if (!psk_task_check(task, error))
            return FALSE;
    }
    return TRUE;
}

/* A new, numbered folder that only the user can read, and that Git passes over: what is saved there
 * may hold sentences that the new release leaves out. */
static char *make_backup_folder(const char *destination, GError **error)
{
    g_autofree char *backups = psk_dup_hidden_sibling(destination, ".edited");
    g_autofree char *ignored = g_build_filename(backups, ".gitignore", NULL);
    g_mkdir(backups, 0700);
    if (!g_file_set_contents(ignored, "*\n", -1, error))
        return NULL;
    for (guint number = 1;; number++) {
        g_autofree char *folder = g_strdup_printf("%s/%u", backups, number);
        if (g_mkdir(folder, 0700) == 0)
            return g_steal_pointer(&folder);
        if (errno != EEXIST) {
            psk_fail_on_path(error, folder, "make the folder");
            return NULL;
        }
    }
}

/* A second name leaves the previous release whole until it is replaced. */
static gboolean save_edited(const Replacement *replacement, const PskTask *task, GError **error)
{
    const GPtrArray *names = replacement->edited;
    g_autofree char *backup = make_backup_folder(replacement->destination, error);
    for (guint i = 0; backup && i < names->len; i++) {
        g_autofree char *from = g_build_filename(replacement->destination, names->pdata[i], NULL);
        g_autofree char *to = g_build_filename(backup, names->pdata[i], NULL);
        g_autofree char *parent = g_path_get_dirname(to);
        if (g_mkdir_with_parents(parent, 0700) != 0 ||
            (link(from, to) != 0 && g_rename(from, to) != 0))
            return psk_fail_on_path(error, from, "save a copy");
    }
    if (backup && replacement->descriptor)
        psk_task_notice(task,
                        "The previous release has no record of which pages were edited, so they "
                        "are all saved in %s. Delete that if you edited none.",
                        backup);
    else if (backup)
        psk_task_notice(task,
                        "Files that were edited, or whose names the release needs: %u, such as %s. "
                        "They are saved in %s.",
                        names->len, (char *)names->pdata[0], backup);
    return backup != NULL;
}

/* Freeing a file's blocks can wait milliseconds for the disk, so many threads wait at once. They
 * cannot be cancelled. */
static const PskTask disk_task = {.threads = 16};

typedef struct {
    const GPtrArray *names;
    const char *folder;
    const char *staged;
} Files;

static gboolean remove_file(guint item, guint worker, gpointer data, GError **error)
{
    const Files *files = data;
    const char *name = files->names->pdata[item];
    g_autofree char *path = g_build_filename(files->folder, name, NULL);
    g_autofree char *successor = files->staged ? g_build_filename(files->staged, name, NULL) : NULL;
    return (successor && g_file_test(successor, G_FILE_TEST_IS_REGULAR)) || g_unlink(path) == 0 ||
           errno == ENOENT || psk_fail_on_path(error, path, "remove it");
}

static gboolean rename_file(guint item, guint worker, gpointer data, GError **error)
{
    const Files *files = data;
    g_autofree char *from = g_build_filename(files->staged, files->names->pdata[item], NULL);
    g_autofree char *to = g_build_filename(files->folder, files->names->pdata[item], NULL);
    return g_rename(from, to) == 0 || psk_fail_on_path(error, to, "replace it");
}

/* With `staged`, it leaves the files that one of there will be renamed over. */
static gboolean remove_outgoing(const GPtrArray *names, const char *folder, const char *staged,
                                GError **error)
{
    if (!psk_try_each(&disk_task, names->len, remove_file, &(Files){names, folder, staged}, error))
        return FALSE;
    /* And their folders, where those are now empty. */
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        do
            *strrchr(path, '/') = '\0';
        while (strlen(path) > strlen(folder) && g_rmdir(path) == 0);
    }
    return TRUE;
}

/* Meanwhile the manifest lists both releases, so the next export mends what a killed one leaves. */
static gboolean rename_files(const Replacement *replacement, GError **error)
{
    const char *destination = replacement->destination, *staged = replacement->staged;
    g_autofree char *manifest = g_build_filename(destination, PSK_MANIFEST_NAME, NULL);
    g_autofree char *parent = g_path_get_dirname(manifest);
    g_autofree char *coming = read_text(staged, PSK_MANIFEST_NAME);
    g_autofree char *both = g_strconcat(coming, replacement->manifest, NULL);
    if (!remove_outgoing(replacement->outgoing, destination, staged, error))
        return FALSE;
    g_mkdir(parent, 0777);
    if (!g_file_set_contents(manifest, both, -1, error))
        return FALSE;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(FTS) walk = start_walk(staged);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        g_autofree char *path = g_build_filename(destination, get_name(entry, staged), NULL);
        if (entry->fts_info == FTS_D)
            g_mkdir(path, entry->fts_statp->st_mode & ALLPERMS);
        else if (entry->fts_info != FTS_DP && !g_str_equal(path, manifest))
            g_ptr_array_add(names, g_strdup(get_name(entry, staged)));
    }
    if (!psk_try_each(&disk_task, names->len, rename_file, &(Files){names, destination, staged},
                      error))
        return FALSE;
    g_autofree char *last = g_build_filename(staged, PSK_MANIFEST_NAME, NULL);
    return (walk && g_rename(last, manifest) == 0) ||
           psk_fail_on_path(error, manifest, "replace it");
}

gboolean psk_replace_release(const char *destination, const char *staged, const PskTask *task,
                             GError **error)
{
    if (!g_file_test(destination, G_FILE_TEST_EXISTS))
        return g_rename(staged, destination) == 0 ||
               psk_fail_on_path(error, destination, "put the release in place");
    g_auto(Replacement) replacement = {
        destination,
        staged,
        .written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .outgoing = g_ptr_array_new_with_free_func(g_free),
        .edited = g_ptr_array_new(),
    };
    load_manifest(&replacement);
    if (!plan(&replacement, task, error) ||
        (replacement.edited->len > 0 && !save_edited(&replacement, task, error)))
        return FALSE;
    if (replacement.is_in_place ||
        renameat2(AT_FDCWD, staged, AT_FDCWD, destination, RENAME_EXCHANGE) != 0)
        return rename_files(&replacement, error);
    remove_outgoing(replacement.outgoing, staged, NULL, NULL);
    if (g_rmdir(staged) == 0)
        return TRUE;
    /* Something was put into the folder after it was read. */
    g_autofree char *backup = make_backup_folder(destination, error);
    if (backup)
        psk_task_notice(task, "Files that were added during the export are saved in %s.", backup);
    return backup && (g_rename(staged, backup) == 0 || psk_fail_on_path(error, staged, "move it"));
}

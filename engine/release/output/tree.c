#include "release/output/tree.h"

#include <errno.h>
#include <fts.h>
#include <glib/gstdio.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FTS, fts_close)

gboolean psk_fail_on_path(GError **error, const char *path, const char *action)
{
    return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot %s: %s", path, action, g_strerror(errno));
}

static FTS *start_walk(const char *folder)
{
    return fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR | FTS_XDEV, NULL);
}

void psk_tree_empty(const char *folder)
{
    g_autoptr(FTS) walk = start_walk(folder);
    for (FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_level > FTS_ROOTLEVEL && entry->fts_info != FTS_D)
            g_remove(entry->fts_path);
}

static gboolean link_entry(const FTSENT *entry, const char *copy, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(copy);
    errno = entry->fts_errno;
    if (entry->fts_errno == 0 && g_mkdir_with_parents(parent, 0777) == 0 &&
        (entry->fts_info == FTS_DP ? g_mkdir_with_parents(copy, 0777)
                                   : link(entry->fts_path, copy)) == 0)
        return TRUE;
    return psk_fail(error, PSK_ERROR_FAILED,
                    "%s: this is no part of the release, and cannot be kept in the new one (%s); "
                    "move it away",
                    entry->fts_path, g_strerror(errno));
}

gboolean psk_tree_link(const char *from, const char *to, GHashTable *skipped, GError **error)
{
    g_autoptr(FTS) walk = start_walk(from);
    if (!walk)
        return psk_fail_on_path(error, from, "read the folder");
    for (FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_level == FTS_ROOTLEVEL || entry->fts_info == FTS_D)
            continue;
        /* A folder counts its entries. One that has any is made if one of them is kept. */
        entry->fts_parent->fts_number++;
        const char *name = entry->fts_path + strlen(from) + 1;
        if (g_hash_table_contains(skipped, name) ||
            (entry->fts_info == FTS_DP && entry->fts_number > 0))
            continue;
        g_autofree char *copy = g_build_filename(to, name, NULL);
        if (!link_entry(entry, copy, error))
            return FALSE;
    }
    return TRUE;
}

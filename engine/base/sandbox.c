#include "base/sandbox.h"

#include <errno.h>
#include <linux/magic.h>
#include <sys/vfs.h>

/* Asks the nearest folder that exists. */
static gboolean is_in_memory(const char *path)
{
    struct statfs system;
    if (statfs(path, &system) == 0)
        return system.f_type == TMPFS_MAGIC;
    g_autofree char *parent = errno == ENOENT ? g_path_get_dirname(path) : NULL;
    return parent && !g_str_equal(parent, path) && is_in_memory(parent);
}

/* The document portal shows a granted file or folder as doc/ID/NAME, alone in its folder. */
static gboolean is_granted_alone(const char *path)
{
    return g_regex_match_simple("^/run/(user/\\d+|flatpak)/doc/[^/]+/[^/]+$", path, 0, 0);
}

gboolean psk_path_check_kept(const char *path, gboolean with_siblings, GError **error)
{
    const char *sandbox = g_getenv("FLATPAK_ID");
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    if (!sandbox || (is_granted_alone(whole) ? !with_siblings : !is_in_memory(whole)))
        return TRUE;
    return psk_fail(error, PSK_ERROR_INPUT,
                    "%s: the Flatpak cannot keep files in that folder. Choose one in Documents, or "
                    "allow it with \"flatpak override --user --filesystem=FOLDER %s\"",
                    path, sandbox);
}

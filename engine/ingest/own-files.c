#include "ingest/own-files.h"

#include <glib/gstdio.h>
#include <json.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const SUFFIXES[] = {"", "-wal", "-shm", "-journal", "-lock", NULL};

static gboolean has_project_name(const char *path)
{
    const char *ending = path ? g_strrstr(path, ".paraspike") : NULL;
    return ending && g_strv_contains(SUFFIXES, ending + strlen(".paraspike"));
}

gboolean psk_is_project_file(const char *path, const char *project)
{
    GStatBuf file, own;
    gboolean is_file =
        (g_str_equal(path, "-") ? fstat(STDIN_FILENO, &file) : g_stat(path, &file)) == 0 &&
        S_ISREG(file.st_mode);
    g_autofree char *target = realpath(path, NULL);
    if (is_file && (has_project_name(path) || has_project_name(target)))
        return TRUE;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    /* SQLite keeps its files beside the one that a link to the project leads to. */
    g_autofree char *database = project ? realpath(project, NULL) : NULL;
    for (const char *const *suffix = SUFFIXES; database && *suffix; suffix++) {
        g_autofree char *name = g_strconcat(database, *suffix, NULL);
        if (g_str_equal(name, absolute) || (is_file && g_stat(name, &own) == 0 &&
                                            own.st_dev == file.st_dev && own.st_ino == file.st_ino))
            return TRUE;
    }
    return FALSE;
}

gboolean psk_is_release(const char *folder, const char *project)
{
    g_autofree char *path = g_build_filename(folder, "datapackage.json", NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || psk_is_project_file(path, project))
        return FALSE;
    json_object *package = json_object_from_file(path);
    gboolean is_ours = json_object_object_get(package, "paraspike") != NULL;
    json_object_put(package);
    return is_ours;
}

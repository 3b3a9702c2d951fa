#include "learn.h"

#include "base/sandbox.h"

#include <errno.h>

PskLabels *cli_gather_labels(const CliLabelOptions *given, const PskTask *task, GError **error)
{
    g_autoptr(PskProject) project = given->project ? psk_project_open(given->project, error) : NULL;
    if (given->project && !project)
        return NULL;
    PskLabelSources sources = {given->sources.without_shipped, given->sources.paths, project};
    return psk_labels_gather(&sources, task, error);
}

gboolean cli_make_folder(const char *path, GError **error)
{
    if (!psk_path_check_kept(path, FALSE, error))
        return FALSE;
    return g_mkdir_with_parents(path, 0777) == 0 ||
           psk_fail(error, PSK_ERROR_FAILED, "cannot make the folder %s: %s", path,
                    g_strerror(errno));
}

#include "learn.h"

void cli_label_options_clear(CliLabelOptions *given)
{
    g_strfreev(given->paths);
    g_free(given->project);
}

PskLabels *cli_gather_labels(const CliLabelOptions *given, const PskTask *task, GError **error)
{
    g_autoptr(PskProject) project = given->project ? psk_project_open(given->project, error) : NULL;
    if (given->project && !project)
        return NULL;
    PskLabelSources sources = {given->without_shipped, (const char *const *)given->paths, project};
    return psk_labels_gather(&sources, task, error);
}

char *cli_dup_key_path(const char *sheet)
{
    return g_strconcat(sheet, g_str_has_suffix(sheet, ".key") ? "" : ".key", NULL);
}

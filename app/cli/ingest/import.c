#include "ingest/importing.h"

static int run(const CliCommand *command, char **argv)
{
    PskImportOptions options = {0};
    GOptionEntry *entries = cli_add_import_entries(NULL, &options);
    g_auto(GStrv) arguments = cli_parse(command, argv, entries, NULL, 2, G_MAXUINT);
    if (!arguments)
        return CLI_WRONG_USAGE;
    const char *const *paths = (const char *const *)arguments + 1;
    int status = cli_import_check(command, paths, &options);
    if (status != CLI_SUCCESS)
        return status;
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_create(arguments[0], &error);
    PskTask task = cli_task();
    return project ? cli_import(project, paths, &options, &task) : cli_fail(error);
}

const CliCommand cli_import_command = {
    "import", "PROJECT FILE...", "Add articles from files, folders or standard input (-)", run};

#include "ingest/dry-run.h"
#include "ingest/importing.h"

static int run(const CliCommand *command, char **argv)
{
    PskImportOptions options = {0};
    gboolean is_dry = FALSE;
    const GOptionEntry own[] = {
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry,
         "Show the fields taken and the first articles, and store nothing"},
        {NULL},
    };
    GOptionEntry *entries = cli_add_import_entries(own, &options);
    guint least = g_strv_contains((const char *const *)argv, "--dry-run") ? 1 : 2;
    g_auto(GStrv) arguments = cli_parse(command, argv, entries, NULL, least, G_MAXUINT);
    if (!arguments)
        return CLI_WRONG_USAGE;
    if (is_dry)
        return cli_dry_run(command, (const char *const *)arguments, &options);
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

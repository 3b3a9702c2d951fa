#include "ingest/importing.h"
#include "mine/mining.h"
#include "release/exporting.h"

typedef struct {
    PskImportOptions import;
    CliMining mining;
    CliExport export;
    char *project;
} Request;

static GStrv parse(const CliCommand *command, char **argv, Request *request, PskTask *task)
{
    const GOptionEntry own[] = {
        {"project", 0, 0, G_OPTION_ARG_FILENAME, &request->project,
         "Add to this project and keep it, rather than use a temporary one", "PROJECT"},
        {NULL},
    };
    GOptionEntry *with_export = cli_add_export_entries(own, &request->export);
    GOptionEntry *with_mining = cli_add_mining_entries(with_export, &request->mining);
    GOptionEntry *entries = cli_add_import_entries(with_mining, &request->import);
    return cli_parse(command, argv, entries, task, 1, G_MAXUINT);
}

/* Everything that can be found wrong before the long work starts. */
static int check(const CliCommand *command, const char *const *paths, Request *request)
{
    int status = cli_mining_check(command, &request->mining);
    if (status == CLI_SUCCESS)
        status = cli_export_check(command, &request->export);
    return status == CLI_SUCCESS ? cli_import_check(command, paths, &request->import) : status;
}

static int run(const CliCommand *command, char **argv)
{
    Request request = {0};
    PskTask task = cli_task();
    g_auto(GStrv) arguments = parse(command, argv, &request, &task);
    const char *const *paths = (const char *const *)arguments;
    int status = paths ? check(command, paths, &request) : CLI_WRONG_USAGE;
    if (status != CLI_SUCCESS)
        return status;

    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = request.project ? psk_project_create(request.project, &error)
                                                    : psk_project_new_temporary(&error);
    if (!project)
        return cli_fail(error);
    status = cli_import(project, paths, &request.import, &task);
    if (status == CLI_SUCCESS)
        status = cli_mine(project, &request.mining.options, &task);
    return status == CLI_SUCCESS
               ? cli_export(project, &request.export, request.mining.options.method, &task)
               : status;
}

const CliCommand cli_run_command = {"run", "FILE... -o DIR", "Import, mine and export in one go",
                                    run};

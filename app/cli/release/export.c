#include "project/lookup.h"
#include "release/exporting.h"

static int run(const CliCommand *command, char **argv)
{
    CliExport export = {0};
    g_auto(CliLookup) lookup = {0};
    GOptionEntry *entries = cli_add_export_entries(NULL, &export);
    int status = cli_lookup_parse(&lookup, command, argv, entries,
                                  CLI_TAKES_METHOD | CLI_TAKES_THREADS, 1, 1);
    if (status == CLI_SUCCESS)
        status = cli_export_check(command, &export);
    if (status == CLI_SUCCESS)
        status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? cli_export(lookup.project, &export, lookup.method, &lookup.task)
                                 : status;
}

const CliCommand cli_export_command = {"export", "PROJECT -o DIR",
                                       "Write a release: tables and a site", run};

#include "mine/mining.h"

static int run(const CliCommand *command, char **argv)
{
    CliMining mining = {0};
    GOptionEntry *entries = cli_add_mining_entries(NULL, &mining);
    PskTask task = cli_task();
    g_auto(GStrv) arguments = cli_parse(command, argv, entries, &task, 1, 1);
    int status = arguments ? cli_mining_check(command, &mining) : CLI_WRONG_USAGE;
    if (status != CLI_SUCCESS)
        return status;
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_open(arguments[0], &error);
    return project ? cli_mine(project, &mining.options, &task) : cli_fail(error);
}

const CliCommand cli_mine_command = {"mine", "PROJECT",
                                     "Find the paraphrases in a project's articles", run};

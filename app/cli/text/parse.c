/* paraspike parse: a text a line, or CoNLL-U, in; CoNLL-U out. */
#include "pipeline/text/parse.h"
#include "../cli.h"

static int run(const CliCommand *command, char **argv)
{
    char *model = NULL;
    gboolean is_conllu = FALSE;
    const GOptionEntry options[] = {
        {"conllu", 0, 0, G_OPTION_ARG_NONE, &is_conllu,
         "Read CoNLL-U: keep its tokens and comments, and redo the rest", NULL},
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &model, "Another parser model", "FILE"},
        {NULL},
    };
    PskTask task = cli_task();
    g_auto(GStrv) arguments = cli_parse(command, argv, options, &task, 0, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    if (!psk_parse_file(arguments[0] ? arguments[0] : "-", is_conllu, model, cli_write_output,
                        &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_parse_command = {"parse", "[FILE]", "Parse a text a line, and print CoNLL-U",
                                      run};

#include "../cli.h"
#include "pipeline/text/parse.h"

static void show_epoch(guint epoch, double loss, PskParserScore score)
{
    if (score.words == 0)
        cli_say("Epoch %u: loss %.3f", epoch, loss);
    else
        cli_say("Epoch %u: loss %.3f, UPOS %.2f, UAS %.2f, LAS %.2f", epoch, loss,
                100.0 * score.right_upos / score.words, 100.0 * score.right_heads / score.words,
                100.0 * score.right_arcs / score.words);
}

static int run(const CliCommand *command, char **argv)
{
    char *output = NULL, *dev = NULL;
    GStrv news = NULL;
    int epochs = PSK_PARSER_DEFAULT_EPOCHS;
    int seed = 1;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Where to write the model", "MODEL"},
        {"news", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &news,
         "Unlabelled news to learn from too; may be repeated", "PATH"},
        {"dev", 0, 0, G_OPTION_ARG_FILENAME, &dev, "A treebank to score each epoch on", "FILE"},
        {"epochs", 0, 0, G_OPTION_ARG_INT, &epochs, "Passes over the data (default: 18)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "For the random choices (default: 1)", "N"},
        {NULL},
    };
    g_auto(GStrv) treebanks = cli_parse(command, argv, options, NULL, 1, G_MAXUINT);
    if (!treebanks)
        return CLI_WRONG_USAGE;
    if (!output)
        return cli_wrong_usage(command, "-o MODEL is missing");
    if (epochs < 1)
        return cli_wrong_usage(command, "--epochs takes a number from 1 up");

    g_autoptr(GError) error = NULL;
    PskParserTraining training = {(const char *const *)treebanks, (const char *const *)news, epochs,
                                  seed};
    PskTask task = cli_task();
    if (!psk_train_parser(training, dev, show_epoch, output, &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_train_parser_command = {"train parser", "TREEBANK... -o MODEL",
                                             "Train a parser model from CoNLL-U files", run};

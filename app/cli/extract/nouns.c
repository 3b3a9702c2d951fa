/* paraspike train nouns, and evaluate nouns: the event-noun classifier on QANom. */
#include "../cli.h"
#include "pipeline/text/extract.h"

#include <stdio.h>

static int train(const CliCommand *command, char **argv)
{
    char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Where to write the weights", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = cli_parse(command, argv, options, NULL, 1, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    if (!output)
        return cli_wrong_usage(command, "-o FILE is missing");
    g_autoptr(GError) error = NULL;
    return psk_qanom_train(arguments[0], output, &error) ? CLI_SUCCESS : cli_fail(error);
}

static void print_row(const char *name, PskNounCounts counts, guint n_events)
{
    printf("%-12s  %9.3f  %6.3f  %5.3f\n", name, (double)counts.n_right / MAX(counts.n_found, 1),
           (double)counts.n_right / MAX(n_events, 1),
           2.0 * counts.n_right / MAX(counts.n_found + n_events, 1));
}

static int evaluate(const CliCommand *command, char **argv)
{
    g_auto(GStrv) arguments =
        cli_parse(command, argv, (GOptionEntry[]){G_OPTION_ENTRY_NULL}, NULL, 1, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    PskQanomScore score;
    if (!psk_qanom_score(arguments[0], &score, &error))
        return cli_fail(error);
    printf("%u nouns, of which %u name events\n%-12s  precision  recall     F1\n", score.n_nouns,
           score.n_events, "");
    print_row("classifier", score.classifier, score.n_events);
    print_row("WordNet only", score.wordnet, score.n_events);
    return CLI_SUCCESS;
}

const CliCommand cli_train_nouns_command = {"train nouns", "QANOM -o FILE",
                                            "Train the classifier of event nouns", train};
const CliCommand cli_evaluate_nouns_command = {"evaluate nouns", "QANOM",
                                               "Score the classifier of event nouns", evaluate};

/* The evaluations of `compare`: on our own labels, and on those that people have published. */
#include "../cli.h"
#include "../learn/report.h"
#include "options.h"
#include "pipeline/text/compare.h"

static int evaluate(const CliCommand *command, char **argv, PskPairFormat format)
{
    CliReportOptions output = {0};
    g_autofree char *lexicon = NULL;
    const GOptionEntry options[] = {CLI_COMPARE_LEXICON_OPTION(lexicon), CLI_JSON_OPTION(output),
                                    G_OPTION_ENTRY_NULL};
    g_auto(GStrv) paths = cli_parse(command, argv, options, NULL, 1, 1);
    if (!paths)
        return CLI_WRONG_USAGE;
    PskTask task = cli_task();
    g_autoptr(GError) error = NULL;
    g_autoptr(PskReport) report =
        psk_evaluate_comparisons(paths[0], format, lexicon, &task, &error);
    return report ? cli_give_report(report, &output) : cli_fail(error);
}

static int run_compare(const CliCommand *command, char **argv)
{
    return evaluate(command, argv, PSK_PAIRS_HEADLINES);
}

static int run_levy_holt(const CliCommand *command, char **argv)
{
    return evaluate(command, argv, PSK_PAIRS_LEVY_HOLT);
}

static int run_sts(const CliCommand *command, char **argv)
{
    return evaluate(command, argv, PSK_PAIRS_STS);
}

static int run_simverb(const CliCommand *command, char **argv)
{
    return evaluate(command, argv, PSK_PAIRS_SIMVERB);
}

const CliCommand cli_evaluate_compare_command = {
    "evaluate compare", "FILE", "Score compare on labelled pairs of headlines", run_compare};
const CliCommand cli_evaluate_entailment_command = {
    "evaluate entailment", "FILE", "Score compare on Levy and Holt's entailments", run_levy_holt};
const CliCommand cli_evaluate_sts_command = {
    "evaluate sts", "FILE", "Score compare on the similarities of STS headlines", run_sts};
const CliCommand cli_evaluate_simverb_command = {
    "evaluate simverb", "FILE", "Score the lexicon on SimVerb's similarities of verbs",
    run_simverb};

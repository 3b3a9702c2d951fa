/* The evaluations that need only labels. */
#include "../cli.h"
#include "learn.h"
#include "report.h"

static int run(const CliCommand *command, char **argv)
{
    PskLabelEvaluations which = g_str_has_suffix(command->name, " events")    ? PSK_EVALUATE_EVENTS
                                : g_str_has_suffix(command->name, " pairs")   ? PSK_EVALUATE_PAIRS
                                : g_str_has_suffix(command->name, " samples") ? PSK_EVALUATE_SAMPLES
                                                                              : PSK_EVALUATE_ALL;
    CliLabelOptions given = {0};
    CliReportOptions output = {0};
    const GOptionEntry options[] = {
        CLI_LABEL_OPTIONS(given), CLI_JSON_OPTION(output), CLI_CURVES_OPTION(output), {NULL}};
    PskTask task = cli_task();
    g_auto(GStrv) rest = cli_parse(command, argv, options, &task, 0, 0);
    if (!rest)
        return CLI_WRONG_USAGE;
    if (which == PSK_EVALUATE_PAIRS && !psk_method_labels_pairs(given.method))
        return cli_wrong_usage(command, "the classifier of pairs has no published form");
    g_autoptr(GError) error = NULL;
    g_autoptr(PskLabels) labels = cli_gather_labels(&given, &task, &error);
    g_autoptr(PskReport) report =
        labels ? psk_evaluate_labels(labels, which, given.method, &task, &error) : NULL;
    return report ? cli_give_report(report, &output) : cli_fail(error);
}

const CliCommand cli_evaluate_command = {"evaluate", "",
                                         "Evaluate events, pairs and samples together", run};
const CliCommand cli_evaluate_events_command = {
    "evaluate events", "", "Cross-validate the methods and ablations on labelled events", run};
const CliCommand cli_evaluate_pairs_command = {
    "evaluate pairs", "", "Cross-validate the combined method's confidence", run};
const CliCommand cli_evaluate_samples_command = {
    "evaluate samples", "", "Give the precision of judged samples, by band", run};

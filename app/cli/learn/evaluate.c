/* The evaluations that need only labels. */
#include "../cli.h"
#include "learn.h"
#include "report.h"

#include "evaluate/events.h"
#include "evaluate/pairs.h"
#include "evaluate/samples.h"

typedef enum { EVENTS = 1, PAIRS = 2, SAMPLES = 4, EVERYTHING = EVENTS | PAIRS | SAMPLES } Parts;

/* Too few labels of one kind do not keep the other kinds from being evaluated. */
static gboolean forgive(Parts parts, GError **error)
{
    if (parts != EVERYTHING || !g_error_matches(*error, PSK_ERROR, PSK_ERROR_INPUT))
        return FALSE;
    cli_say("Left out: %s.", (*error)->message);
    g_clear_error(error);
    return TRUE;
}

static gboolean evaluate(PskReport *report, Parts parts, const CliLabelOptions *given,
                         const PskTask *task, GError **error)
{
    g_autoptr(PskLabels) labels = cli_gather_labels(given, task, error);
    if (!labels)
        return FALSE;
    if (parts & EVENTS && !psk_evaluate_events(report, labels, given->as_published, task, error) &&
        !forgive(parts, error))
        return FALSE;
    if (parts & PAIRS && !given->as_published && !psk_evaluate_pairs(report, labels, task, error) &&
        !forgive(parts, error))
        return FALSE;
    if (parts & SAMPLES)
        psk_evaluate_samples(report, labels);
    return report->tables->len > 0 ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "there are no labels to evaluate: see \"paraspike label --help\"");
}

static int run_parts(const CliCommand *command, char **argv, Parts parts)
{
    g_auto(CliLabelOptions) given = {0};
    g_auto(CliReportOptions) output = {0};
    const GOptionEntry options[] = {
        CLI_LABEL_OPTIONS(given), CLI_JSON_OPTION(output), CLI_CURVES_OPTION(output), {NULL}};
    PskTask task = cli_task();
    g_auto(GStrv) rest = cli_parse(command, argv, options, &task, 0, 0);
    if (!rest)
        return CLI_WRONG_USAGE;
    if (parts == PAIRS && given.as_published)
        return cli_wrong_usage(command, "the combined method has no published form");
    g_autoptr(GError) error = NULL;
    g_autoptr(PskReport) report = psk_report_new();
    return evaluate(report, parts, &given, &task, &error) ? cli_give_report(report, &output)
                                                          : cli_fail(error);
}

static int run_all(const CliCommand *command, char **argv)
{
    return run_parts(command, argv, EVERYTHING);
}

static int run_events(const CliCommand *command, char **argv)
{
    return run_parts(command, argv, EVENTS);
}

static int run_pairs(const CliCommand *command, char **argv)
{
    return run_parts(command, argv, PAIRS);
}

static int run_samples(const CliCommand *command, char **argv)
{
    return run_parts(command, argv, SAMPLES);
}

const CliCommand cli_evaluate_command = {"evaluate", "",
                                         "Evaluate events, pairs and samples together", run_all};
const CliCommand cli_evaluate_events_command = {
    "evaluate events", "", "Cross-validate the methods and ablations on labelled events",
    run_events};
const CliCommand cli_evaluate_pairs_command = {
    "evaluate pairs", "", "Cross-validate the combined method's confidence", run_pairs};
const CliCommand cli_evaluate_samples_command = {
    "evaluate samples", "", "Give the precision of judged samples, by band", run_samples};

/* The evaluations of a project's ranking and stories. */
#include "../cli.h"
#include "report.h"

enum { USUAL_BEST = 5000 };

typedef struct {
    PskRankingEvaluation evaluation;
    CliReportOptions output;
} Assessment;

#define COMMON_OPTIONS(given)                                                                      \
    CLI_METHOD_OPTIONS((given).evaluation.method), CLI_JSON_OPTION((given).output)

/* The first argument is the project, and any others are the evaluation's files. */
static int assess(const CliCommand *command, char **argv, const GOptionEntry *options,
                  Assessment *given, guint least, guint most)
{
    g_auto(GStrv) paths = cli_parse(command, argv, options, NULL, least, most);
    if (!paths)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    if (!cli_check_method(&given->evaluation.method, &error))
        return cli_wrong_usage(command, "%s", error->message);
    if (given->evaluation.kind == PSK_EVALUATE_ANTONYMS && given->evaluation.best < 1)
        return cli_wrong_usage(command, "--best takes a number from 1");
    PskRankingEvaluation evaluation = given->evaluation;
    if (paths[1])
        evaluation.paths = (const char *const *)paths + 1;
    PskTask task = cli_task();
    g_autoptr(PskProject) project = psk_project_open(paths[0], &error);
    g_autoptr(PskReport) report =
        project ? psk_project_evaluate(project, &evaluation, &task, &error) : NULL;
    return report ? cli_give_report(report, &given->output) : cli_fail(error);
}

static int run_growth(const CliCommand *command, char **argv)
{
    Assessment given = {{PSK_EVALUATE_GROWTH}};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        CLI_CURVES_OPTION(given.output),
        {"labels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.evaluation.paths, "Add a label file",
         "FILE"},
        {NULL},
    };
    return assess(command, argv, options, &given, 1, 1);
}

static int run_coverage(const CliCommand *command, char **argv)
{
    Assessment given = {{PSK_EVALUATE_COVERAGE}};
    const GOptionEntry options[] = {COMMON_OPTIONS(given), {NULL}};
    return assess(command, argv, options, &given, 2, G_MAXUINT);
}

static int run_antonyms(const CliCommand *command, char **argv)
{
    Assessment given = {{PSK_EVALUATE_ANTONYMS, .best = USUAL_BEST}};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        {"best", 0, 0, G_OPTION_ARG_INT, &given.evaluation.best,
         "How many diverse pairs count as the best (default: 5000)", "N"},
        {NULL},
    };
    return assess(command, argv, options, &given, 2, 2);
}

static int run_stories(const CliCommand *command, char **argv)
{
    Assessment given = {{PSK_EVALUATE_STORIES}};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &given.evaluation.story_labels,
         "Labelled pairs to use in place of the shipped ones", "FILE"},
        {NULL},
    };
    return assess(command, argv, options, &given, 1, 1);
}

const CliCommand cli_evaluate_stories_command = {
    "evaluate stories", "PROJECT", "Score the stories on labelled pairs of headlines", run_stories};
const CliCommand cli_evaluate_growth_command = {
    "evaluate growth", "PROJECT", "Show how the pairs grew, week by week", run_growth};
const CliCommand cli_evaluate_coverage_command = {
    "evaluate coverage", "PROJECT RULES...", "Count the pairs that Berant's rules or PPDB lack",
    run_coverage};
const CliCommand cli_evaluate_antonyms_command = {"evaluate antonyms", "PROJECT FILE",
                                                  "Count the known opposites among the best pairs",
                                                  run_antonyms};

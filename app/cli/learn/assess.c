/* The evaluations of a project's ranking and stories. */
#include "../cli.h"
#include "learn.h"
#include "report.h"

enum { USUAL_BEST = 5000 };

typedef struct {
    CliReportOptions output;
    char *method_name;
    gboolean as_published;
    GStrv label_paths;
    GStrv paths; /* the project's, then the others */
} Assessment;

static void assessment_clear(Assessment *assessment)
{
    cli_report_options_clear(&assessment->output);
    g_free(assessment->method_name);
    g_strfreev(assessment->label_paths);
    g_strfreev(assessment->paths);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assessment, assessment_clear)

/* clang-format off */
#define COMMON_OPTIONS(given) \
    {"method", 0, 0, G_OPTION_ARG_STRING, &(given).method_name, "Whose result (default: combined)", "NAME"}, \
    {"as-published", 0, 0, G_OPTION_ARG_NONE, &(given).as_published, "The result that was mined with --as-published"}, \
    CLI_JSON_OPTION((given).output)
/* clang-format on */

static int assess(const CliCommand *command, const Assessment *given,
                  PskRankingEvaluation evaluation)
{
    g_autoptr(GError) error = NULL;
    if (!given->paths)
        return CLI_WRONG_USAGE;
    if (!psk_method_parse(given->method_name, given->as_published, &evaluation.method, &error))
        return cli_wrong_usage(command, "%s", error->message);
    evaluation.paths =
        (const char *const *)(evaluation.kind == PSK_EVALUATE_GROWTH ? given->label_paths
                                                                     : given->paths + 1);
    PskTask task = cli_task();
    g_autoptr(PskProject) project = psk_project_open(given->paths[0], &error);
    g_autoptr(PskReport) report =
        project ? psk_project_evaluate(project, &evaluation, &task, &error) : NULL;
    return report ? cli_give_report(report, &given->output) : cli_fail(error);
}

static int run_growth(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {0};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        CLI_CURVES_OPTION(given.output),
        {"labels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.label_paths, "Add a label file",
         "FILE"},
        {NULL},
    };
    given.paths = cli_parse(command, argv, options, NULL, 1, 1);
    return assess(command, &given, (PskRankingEvaluation){PSK_EVALUATE_GROWTH});
}

static int run_coverage(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {0};
    const GOptionEntry options[] = {COMMON_OPTIONS(given), {NULL}};
    given.paths = cli_parse(command, argv, options, NULL, 2, G_MAXUINT);
    return assess(command, &given, (PskRankingEvaluation){PSK_EVALUATE_COVERAGE});
}

static int run_antonyms(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {0};
    PskRankingEvaluation evaluation = {PSK_EVALUATE_ANTONYMS, .best = USUAL_BEST};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        {"best", 0, 0, G_OPTION_ARG_INT, &evaluation.best,
         "How many diverse pairs count as the best (default: 5000)", "N"},
        {NULL},
    };
    given.paths = cli_parse(command, argv, options, NULL, 2, 2);
    if (given.paths && evaluation.best < 1)
        return cli_wrong_usage(command, "--best takes a number from 1");
    return assess(command, &given, evaluation);
}

static int run_stories(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {0};
    g_autofree char *labels = NULL;
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &labels,
         "Labelled pairs to use in place of the shipped ones", "FILE"},
        {NULL},
    };
    given.paths = cli_parse(command, argv, options, NULL, 1, 1);
    if (!given.paths)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    PskMethod method;
    if (!psk_method_parse(given.method_name, given.as_published, &method, &error))
        return cli_wrong_usage(command, "%s", error->message);
    g_autoptr(PskProject) project = psk_project_open(given.paths[0], &error);
    g_autoptr(PskReport) report =
        project ? psk_project_evaluate_stories(project, method, labels, &error) : NULL;
    return report ? cli_give_report(report, &given.output) : cli_fail(error);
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

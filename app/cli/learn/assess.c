/* The evaluations of a project's ranking. */
#include "../cli.h"
#include "learn.h"
#include "report.h"

#include "evaluate/coverage.h"
#include "evaluate/growth.h"
#include "pipeline/learn/assess.h"

enum { USUAL_BEST = 5000 };

typedef struct {
    CliReportOptions output;
    char *method_name;
    gboolean as_published;
    int best;
    GStrv label_paths;
    GStrv paths; /* the project's, then the others */

    PskMethod method;
    PskTask task;
    PskProject *project;
    PskListing *listing;
    PskReport *report;
} Assessment;

static void assessment_clear(Assessment *assessment)
{
    cli_report_options_clear(&assessment->output);
    g_free(assessment->method_name);
    g_strfreev(assessment->label_paths);
    g_strfreev(assessment->paths);
    g_clear_pointer(&assessment->project, psk_project_free);
    g_clear_pointer(&assessment->listing, psk_listing_free);
    g_clear_pointer(&assessment->report, psk_report_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Assessment, assessment_clear)

/* clang-format off */
#define COMMON_OPTIONS(given) \
    {"method", 0, 0, G_OPTION_ARG_STRING, &(given).method_name, "Whose result (default: combined)", "NAME"}, \
    {"as-published", 0, 0, G_OPTION_ARG_NONE, &(given).as_published, "The result that was mined with --as-published"}, \
    CLI_JSON_OPTION((given).output)
/* clang-format on */

static int assess(const CliCommand *command, Assessment *given,
                  gboolean (*evaluate)(Assessment *, GError **))
{
    g_autoptr(GError) error = NULL;
    if (!given->paths)
        return CLI_WRONG_USAGE;
    if (!psk_method_parse(given->method_name, given->as_published, &given->method, &error))
        return cli_wrong_usage(command, "%s", error->message);
    given->task = cli_task();
    given->report = psk_report_new();
    given->project = psk_project_open(given->paths[0], &error);
    if (given->project)
        given->listing = psk_project_list_pairs(given->project, given->method, &error);
    return given->listing && evaluate(given, &error)
               ? cli_give_report(given->report, &given->output)
               : cli_fail(error);
}

static gboolean evaluate_growth(Assessment *given, GError **error)
{
    PskLabelSources sources = {FALSE, (const char *const *)given->label_paths, given->project};
    g_autoptr(PskLabels) labels = psk_labels_gather(&sources, NULL, error);
    if (labels)
        psk_evaluate_growth(given->report, given->listing, given->method, labels);
    return labels != NULL;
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
    return assess(command, &given, evaluate_growth);
}

static gboolean evaluate_coverage(Assessment *given, GError **error)
{
    return psk_evaluate_coverage(given->report, given->listing,
                                 (const char *const *)given->paths + 1, &given->task, error);
}

static int run_coverage(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {0};
    const GOptionEntry options[] = {COMMON_OPTIONS(given), {NULL}};
    given.paths = cli_parse(command, argv, options, NULL, 2, G_MAXUINT);
    return assess(command, &given, evaluate_coverage);
}

static gboolean evaluate_antonyms(Assessment *given, GError **error)
{
    return psk_project_evaluate_antonyms(given->project, given->report, given->listing,
                                         given->paths[1], given->best, &given->task, error);
}

static int run_antonyms(const CliCommand *command, char **argv)
{
    g_auto(Assessment) given = {.best = USUAL_BEST};
    const GOptionEntry options[] = {
        COMMON_OPTIONS(given),
        {"best", 0, 0, G_OPTION_ARG_INT, &given.best,
         "How many diverse pairs count as the best (default: 5000)", "N"},
        {NULL},
    };
    given.paths = cli_parse(command, argv, options, NULL, 2, 2);
    if (given.paths && given.best < 1)
        return cli_wrong_usage(command, "--best takes a number from 1");
    return assess(command, &given, evaluate_antonyms);
}

const CliCommand cli_evaluate_growth_command = {
    "evaluate growth", "PROJECT", "Show how the pairs grew, week by week", run_growth};
const CliCommand cli_evaluate_coverage_command = {
    "evaluate coverage", "PROJECT RULES...", "Count the pairs that Berant's rules or PPDB lack",
    run_coverage};
const CliCommand cli_evaluate_antonyms_command = {"evaluate antonyms", "PROJECT FILE",
                                                  "Count the known opposites among the best pairs",
                                                  run_antonyms};

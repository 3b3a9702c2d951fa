#include "base/id.h"
#include "pipeline/paths.h"
#include "project/explanation.h"
#include "project/lookup.h"
#include "project/what-if.h"
#include "query/stories.h"

#include <stdio.h>

enum { EXAMPLES_OF_A_PAIR = 10 };

typedef struct {
    GStrv without;
    GStrv pins;
    char *program_path;
    gboolean in_full;
    PskInferenceOptions what_if;
} Request;

static gboolean write_program(const PskExplanation *explanation, const char *path, GError **error)
{
    g_autofree char *program = psk_explanation_dup_program(explanation);
    if (!g_str_equal(path, "-"))
        return g_file_set_contents(path, program, -1, error);
    fputs(program, stdout);
    return TRUE;
}

static int explain_event(const CliLookup *lookup, const Request *request, guint64 id)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskExplanation) explanation = psk_query_explain(lookup->query, id, &error);
    const char *path = request->program_path;
    if (!explanation ||
        ((request->without || request->pins || path) &&
         !psk_explanation_solve(explanation, &request->what_if, &error)) ||
        (path && !write_program(explanation, path, &error)))
        return cli_fail(error);
    if (g_strcmp0(path, "-") == 0)
        return CLI_SUCCESS;
    PskStory story;
    if (!psk_query_find_story(lookup->query, explanation->event->story, lookup->arena, &story,
                              &error))
        return cli_fail(error);
    if (lookup->json)
        cli_print_explanation_json(explanation, &story);
    else
        cli_print_explanation(explanation, &story, request->in_full);
    return CLI_SUCCESS;
}

static int explain_pair(const CliLookup *lookup, const Request *request, guint64 id)
{
    g_autoptr(GError) error = NULL;
    guint most = request->in_full || lookup->json ? 0 : EXAMPLES_OF_A_PAIR;
    g_autoptr(PskPairEvidence) evidence =
        psk_query_load_evidence(lookup->query, id, NULL, most, &error);
    if (!evidence)
        return cli_fail(error);
    if (lookup->json)
        cli_print_pair_json(evidence);
    else
        cli_print_pair(evidence);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    Request request = {0};
    const GOptionEntry entries[] = {
        {"without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.without,
         "Solve again without this: discourse, spike, tense, cause-effect, text, syntax or "
         "semantic",
         "NAME"},
        {"pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.pins,
         "Solve again with a variable fixed: y2=1, z=0", "PIN"},
        {"lp", 0, 0, G_OPTION_ARG_FILENAME, &request.program_path,
         "Write the integer program in LP format (- for standard output)", "FILE"},
        {"all", 0, 0, G_OPTION_ARG_NONE, &request.in_full, "Show every sentence and every factor"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status =
        cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_METHOD | CLI_TAKES_JSON, 2, 2);
    if (status != CLI_SUCCESS)
        return status;
    g_autoptr(GError) error = NULL;
    guint64 id = 0;
    gboolean is_pair = psk_id_parse(PSK_ID_PAIR, lookup.arguments[1], &id, NULL);
    if ((!is_pair && !psk_id_parse(PSK_ID_EVENT, lookup.arguments[1], &id, &error)) ||
        !cli_parse_what_if(request.without, request.pins, &request.what_if, &error))
        return cli_wrong_usage(command, "%s", error->message);
    if (is_pair && (request.without || request.pins || request.program_path))
        return cli_wrong_usage(command, "--without, --pin and --lp need an event, not a pair");
    status = cli_lookup_open(&lookup);
    if (status != CLI_SUCCESS)
        return status;
    if (request.program_path && !g_str_equal(request.program_path, "-") &&
        !psk_path_check_output(request.program_path, lookup.project, &error))
        return cli_wrong_usage(command, "%s", error->message);
    return is_pair ? explain_pair(&lookup, &request, id) : explain_event(&lookup, &request, id);
}

const CliCommand cli_explain_command = {
    "explain", "PROJECT EVENT", "Show an event's features, weights and assignment, or a pair's",
    run};

#include "base/id.h"
#include "pipeline/paths.h"
#include "project/explanation.h"
#include "project/lookup.h"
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

static gboolean switch_off(const char *name, PskInferenceOptions *options, GError **error)
{
    if (g_ascii_strcasecmp(name, "discourse") == 0) {
        options->discourse_off = TRUE;
        return TRUE;
    }
    g_autoptr(GString) names = g_string_new("discourse");
    for (PskFeatureFamily family = PSK_FAMILY_BIAS + 1; family < PSK_N_FAMILIES; family++) {
        if (g_ascii_strcasecmp(name, psk_feature_family_get_name(family)) == 0) {
            options->families_off |= 1U << family;
            return TRUE;
        }
        g_string_append_printf(names, ", %s", psk_feature_family_get_name(family));
    }
    return psk_fail(error, PSK_ERROR_INPUT, "--without does not know \"%s\": choose from %s", name,
                    names->str);
}

static gboolean pin(const char *text, PskInferenceOptions *options, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) sides = g_strsplit(lower, "=", 2);
    const char *value = sides[0] && sides[1] ? sides[1] : "";
    gboolean is_true = g_str_equal(value, "1") || g_str_equal(value, "true");
    guint64 number = 0;
    if ((!is_true && !g_str_equal(value, "0") && !g_str_equal(value, "false")) ||
        (!g_str_equal(sides[0], "z") &&
         (sides[0][0] != 'y' ||
          !g_ascii_string_to_unsigned(sides[0] + 1, 10, 1, PSK_MOST_PHRASES, &number, NULL))))
        return psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not a pin: write it as y2=1 or z=0",
                        text);
    if (number == 0)
        options->z = is_true ? PSK_PIN_TRUE : PSK_PIN_FALSE;
    else
        *(is_true ? &options->pinned_true : &options->pinned_false) |= 1U << (number - 1);
    return TRUE;
}

/* An option may be repeated, and may hold a list with commas. */
static gboolean read_values(GStrv values,
                            gboolean (*read)(const char *, PskInferenceOptions *, GError **),
                            PskInferenceOptions *options, GError **error)
{
    g_autofree char *list = values ? g_strjoinv(",", values) : g_strdup("");
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++)
        if (!read(g_strstrip(*item), options, error))
            return FALSE;
    return TRUE;
}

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
         "Solve again without spike, tense, discourse or another family", "NAME"},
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
        !read_values(request.without, switch_off, &request.what_if, &error) ||
        !read_values(request.pins, pin, &request.what_if, &error))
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

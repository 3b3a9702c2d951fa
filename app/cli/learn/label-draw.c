#include "../cli.h"

#include "pipeline/learn/label-files.h"
#include "pipeline/learn/rule-sheets.h"

typedef struct {
    char *output;
    gboolean kinds[PSK_N_LABEL_KINDS];
    gboolean rules;
    gboolean one_way;
    char *predicates;
    int count;
    GStrv bands[3]; /* by PskBandMeasure */
    char *days[2];
    int n_shown;
    int least_instances;
    gboolean unlabelled;
    GStrv excluded;
} Arguments;

static GStrv parse(const CliCommand *command, char **argv, Arguments *given, PskDrawOptions *draw)
{
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
         "The sheet to write; it names the sample, and SHEET.key is written beside it", "SHEET"},
        {"events", 0, 0, G_OPTION_ARG_NONE, &given->kinds[PSK_LABEL_EVENT],
         "Draw events with two phrases or more"},
        {"pairs", 0, 0, G_OPTION_ARG_NONE, &given->kinds[PSK_LABEL_PAIR], "Draw pairs (default)"},
        {"clusters", 0, 0, G_OPTION_ARG_NONE, &given->kinds[PSK_LABEL_CLUSTER], "Draw clusters"},
        {"rules", 0, 0, G_OPTION_ARG_NONE, &given->rules, "Draw two-way rules"},
        {"one-way", 0, 0, G_OPTION_ARG_NONE, &given->one_way, "With --rules: draw one-way rules"},
        {"count", 'n', 0, G_OPTION_ARG_INT, &given->count, "Items from each band (default: 100)",
         "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &draw->seed, "Another seed gives another sample", "N"},
        CLI_METHOD_OPTIONS(draw->method),
        {"ranks", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->bands[PSK_BAND_RANK],
         "A band of ranks, such as 1-1000; repeat for more", "A-B"},
        {"confidence", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->bands[PSK_BAND_CONFIDENCE],
         "A band of confidences, such as 0.9-1", "A-B"},
        {"chirps-score", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->bands[PSK_BAND_CHIRPS_SCORE],
         "A bin of Chirps scores above A, such as 10-20 or 50-", "A-B"},
        {"diverse", 0, 0, G_OPTION_ARG_NONE, &draw->diverse,
         "Only items with different heads; ranks count those alone"},
        {"kind", 0, 0, G_OPTION_ARG_STRING, &given->predicates,
         "Only these predicates: verb, noun or one-slot; a verb has two slots", "KIND"},
        {"busy", 0, 0, G_OPTION_ARG_NONE, &draw->busy,
         "Only events whose arguments are in the news together on most days"},
        {"sentences", 0, 0, G_OPTION_ARG_NONE, &draw->pairs_with_sentences,
         "Show each predicate of a pair with its sentence"},
        {"from", 0, 0, G_OPTION_ARG_STRING, &given->days[0], "The first day", "DATE"},
        {"to", 0, 0, G_OPTION_ARG_STRING, &given->days[1], "The last day", "DATE"},
        {"show", 0, 0, G_OPTION_ARG_INT, &given->n_shown,
         "Instances of a pair (default: 1), or sentences of an event's phrase (default: 2)", "N"},
        {"least-instances", 0, 0, G_OPTION_ARG_INT, &given->least_instances,
         "Only pairs with that many instances", "N"},
        {"unlabelled", 0, 0, G_OPTION_ARG_NONE, &given->unlabelled,
         "Leave out what the project's labels or the shipped ones cover"},
        {"exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given->excluded,
         "Leave out what a label file or another sheet's key holds", "FILE"},
        {"held-out", 0, 0, G_OPTION_ARG_NONE, &draw->held_out,
         "Make the sample part of the test, so that it never trains"},
        {NULL},
    };
    return cli_parse(command, argv, options, NULL, 1, 1);
}

static gboolean read_bands(const Arguments *given, PskLabelKind kind, GArray *bands, GError **error)
{
    for (PskBandMeasure measure = 0; measure < G_N_ELEMENTS(given->bands); measure++)
        for (char **text = given->bands[measure]; text && *text; text++) {
            if (kind == PSK_LABEL_EVENT || (kind == PSK_LABEL_CLUSTER && measure != PSK_BAND_RANK))
                return psk_fail(error, PSK_ERROR_INPUT, "%ss have no such bands",
                                psk_label_kind_get_name(kind));
            PskBand band;
            if (!psk_band_parse(measure, *text, &band, error))
                return FALSE;
            g_array_append_val(bands, band);
        }
    return TRUE;
}

static gboolean read_options(const Arguments *given, PskDrawOptions *draw, GError **error)
{
    guint n_kinds = given->rules;
    for (PskLabelKind kind = 0; kind < PSK_N_LABEL_KINDS; kind++) {
        n_kinds += given->kinds[kind];
        draw->kind = given->kinds[kind] ? kind : draw->kind;
    }
    if (!given->output)
        return psk_fail(error, PSK_ERROR_INPUT, "name the sheet with -o");
    if (n_kinds > 1)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "choose one of --events, --pairs, --rules and --clusters");
    if (given->one_way && !given->rules)
        return psk_fail(error, PSK_ERROR_INPUT, "--one-way is for rules");
    if (given->rules && (given->days[0] || given->days[1] || given->predicates || given->n_shown ||
                         given->least_instances || given->bands[PSK_BAND_CHIRPS_SCORE] ||
                         draw->pairs_with_sentences))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "rules are chosen by --ranks, --confidence, --diverse and --one-way, and "
                        "shown without sentences");
    if (given->count < 1 || given->n_shown < 0 || given->least_instances < 0)
        return psk_fail(error, PSK_ERROR_INPUT, "a count must be 1 or more");
    if (draw->kind == PSK_LABEL_CLUSTER && (given->days[0] || given->days[1]))
        return psk_fail(error, PSK_ERROR_INPUT, "clusters have no days");
    if (draw->kind == PSK_LABEL_CLUSTER && given->predicates)
        return psk_fail(error, PSK_ERROR_INPUT, "--kind is for pairs and events");
    if (draw->kind != PSK_LABEL_EVENT && draw->busy)
        return psk_fail(error, PSK_ERROR_INPUT, "--busy is for events");
    if (draw->kind == PSK_LABEL_CLUSTER && draw->pairs_with_sentences)
        return psk_fail(error, PSK_ERROR_INPUT, "clusters have no sentences");
    draw->count = given->count;
    draw->n_shown = given->n_shown > 0 ? given->n_shown : 1 + (draw->kind == PSK_LABEL_EVENT);
    draw->least_instances = given->least_instances;
    return cli_check_method(&draw->method, error) &&
           (!given->predicates ||
            psk_draw_predicates_parse(given->predicates, &draw->predicates, error)) &&
           (!given->days[0] || psk_date_parse(given->days[0], &draw->from, error)) &&
           (!given->days[1] || psk_date_parse(given->days[1], &draw->to, error));
}

static char *dup_sample_name(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    return name;
}

static int draw_rules(PskProject *project, const Arguments *given, const PskDrawOptions *draw)
{
    g_autoptr(GError) error = NULL;
    PskRuleDrawOptions rules = {given->one_way, given->unlabelled, given->excluded};
    guint n_drawn = 0;
    if (!psk_project_draw_rules(project, draw, &rules, given->output, &n_drawn, &error))
        return cli_fail(error);
    cli_say("Wrote %u rules to %s. Give it and the answers to \"paraspike label read\".", n_drawn,
            given->output);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    Arguments given = {.count = 100};
    PskDrawOptions draw = {PSK_LABEL_PAIR, .from = G_MININT32, .to = G_MAXINT32};
    g_auto(GStrv) paths = parse(command, argv, &given, &draw);
    if (!paths)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) bands = g_array_new(FALSE, FALSE, sizeof(PskBand));
    if (!read_options(&given, &draw, &error) || !read_bands(&given, draw.kind, bands, &error))
        return cli_wrong_usage(command, "%s", error->message);
    g_autoptr(PskProject) project = psk_project_open(paths[0], &error);
    g_autofree char *sample = dup_sample_name(given.output);
    draw.sample = sample;
    draw.bands = (PskBand *)bands->data;
    draw.n_bands = bands->len;
    if (project && given.rules)
        return draw_rules(project, &given, &draw);
    g_autoptr(PskLabels) known =
        project ? psk_labels_gather_known(given.unlabelled ? project : NULL, given.excluded, &error)
                : NULL;
    draw.known = known;
    PskTask task = cli_task();
    g_autoptr(PskSheet) sheet = known ? psk_project_draw(project, &draw, &task, &error) : NULL;
    if (!sheet || !psk_sheet_save(sheet, given.output, &error))
        return cli_fail(error);
    cli_say("Wrote %u %ss to %s. Give it and the answers to \"paraspike label read\".",
            sheet->key->items->len, psk_label_kind_get_name(draw.kind), given.output);
    return CLI_SUCCESS;
}

const CliCommand cli_label_draw_command = {"label draw", "PROJECT -o SHEET",
                                           "Draw a blind sample to judge", run};

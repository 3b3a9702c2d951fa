#include "../cli.h"
#include "base/json-writer.h"
#include "pipeline/text/parse.h"

#include <stdio.h>

static void print_score(PskParserScore score, gboolean as_json)
{
    const struct {
        const char *title;
        const char *key;
        guint right;
    } rows[] = {
        {"UPOS", "upos", score.right_upos},       {"XPOS", "xpos", score.right_xpos},
        {"Lemmas", "lemmas", score.right_lemmas}, {"UAS", "uas", score.right_heads},
        {"LAS", "las", score.right_arcs},
    };
    g_autoptr(GString) json = g_string_new(NULL), text = g_string_new(NULL);
    PskJson object = psk_json_start(json, PSK_JSON_OBJECT);
    psk_json_add_count(object, "words", score.words);
    g_string_printf(text, "Words   %u\n", score.words);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        double percent = 100.0 * rows[i].right / score.words;
        psk_json_add_formatted(object, rows[i].key, percent, "%.2f");
        g_string_append_printf(text, "%-7s %.2f\n", rows[i].title, percent);
    }
    psk_json_finish(object);
    fputs(as_json ? json->str : text->str, stdout);
}

static int run(const CliCommand *command, char **argv)
{
    char *model = NULL;
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &model, "Another parser model", "FILE"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {NULL},
    };
    g_auto(GStrv) arguments = cli_parse(command, argv, options, NULL, 1, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    PskParserScore score;
    if (!psk_evaluate_parser(arguments[0], model, &score, &error))
        return cli_fail(error);
    print_score(score, as_json);
    return CLI_SUCCESS;
}

const CliCommand cli_evaluate_parser_command = {"evaluate parser", "TREEBANK",
                                                "Score the parser on a CoNLL-U file", run};

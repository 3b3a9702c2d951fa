/* paraspike extract: a text a line in, a proposition a line out. */
#include "pipeline/text/extract.h"
#include "../cli.h"
#include "base/json-writer.h"

#include <math.h>

static guint count_characters(const char *text, guint32 n_bytes)
{
    guint n = 0;
    for (guint32 i = 0; i < n_bytes; i++)
        n += (text[i] & 0xc0) != 0x80;
    return n;
}

/* In characters, as most languages index a string. */
static void add_spans(PskJson object, const char *line, const PskProposition *proposition)
{
    static const char *const keys[] = {"arg0", "predicate", "arg1", "whole0", "whole1"};
    const PskSpan spans[] = {proposition->args[0].core, proposition->span,
                             proposition->args[1].core, proposition->args[0].whole,
                             proposition->args[1].whole};
    gboolean is_ascii = g_str_is_ascii(line);
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
        PskJson span = psk_json_add_array(object, keys[i]);
        psk_json_add_count(span, NULL,
                           is_ascii ? spans[i].start : count_characters(line, spans[i].start));
        psk_json_add_count(span, NULL,
                           is_ascii ? spans[i].end : count_characters(line, spans[i].end));
    }
}

/* It is a number of hundredths from 0 to 1, which printf() is slow to find out. */
static void add_confidence(PskJson object, float confidence)
{
    static const char digits[] = "0123456789";
    guint hundredths = lrintf(100 * confidence);
    psk_json_add_literal(object, "confidence",
                         (char[]){digits[hundredths / 100], '.', digits[hundredths / 10 % 10],
                                  digits[hundredths % 10], '\0'});
}

static void append_proposition(GString *out, guint64 number, const char *line,
                               const PskProposition *proposition, const char *const *arguments)
{
    PskJson object = psk_json_start(out, PSK_JSON_OBJECT);
    psk_json_add_count(object, "line", number);
    psk_json_add_text(object, "arg0", arguments[0]);
    psk_json_add_text(object, "template", proposition->predicate->template);
    psk_json_add_text(object, "arg1", arguments[1]);
    psk_json_add_text(object, "tense", psk_tense_get_name(proposition->tense));
    psk_json_add_flag(object, "asserted", (proposition->flags & PSK_PROPOSITION_ASSERTED) != 0);
    add_confidence(object, proposition->confidence);
    add_spans(psk_json_add_object(object, "spans"), line, proposition);
    psk_json_finish(object);
}

static int run(const CliCommand *command, char **argv)
{
    char *extractor = NULL;
    const GOptionEntry options[] = {
        {"extractor", 0, 0, G_OPTION_ARG_STRING, &extractor,
         "Print all that one extractor finds, unmerged: pattern or tree", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    PskTask task = cli_task();
    g_auto(GStrv) arguments = cli_parse(command, argv, options, &task, 0, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    PskPropositionFlags only = g_strcmp0(extractor, "pattern") == 0 ? PSK_PROPOSITION_BY_PATTERN
                               : g_strcmp0(extractor, "tree") == 0  ? PSK_PROPOSITION_BY_TREE
                                                                    : 0;
    if (extractor && !only)
        return cli_wrong_usage(command, "there is no extractor \"%s\": use pattern or tree",
                               extractor);

    g_autoptr(GError) error = NULL;
    if (!psk_extract_file(arguments[0] ? arguments[0] : "-", only, append_proposition,
                          cli_write_output, &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_extract_command = {"extract", "[FILE]",
                                        "Turn a text a line into propositions, as JSON Lines", run};

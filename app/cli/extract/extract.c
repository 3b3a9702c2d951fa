/* paraspike extract: a text a line in, a proposition a line out. */
#include "pipeline/text/extract.h"
#include "../cli.h"

#include <json-c/json.h>

static void append_text(GString *out, const char *before, const char *text, gsize length)
{
    json_object *string = json_object_new_string_len(text, (int)length);
    g_string_append(out, before);
    g_string_append(out, json_object_to_json_string_ext(string, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(string);
}

static void append_number(GString *out, const char *before, guint64 number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    g_string_append(out, before);
    g_string_append_len(out, first, digits + sizeof digits - first);
}

/* In characters, as most languages index a string. */
static void append_spans(GString *out, const char *line, const PskProposition *proposition)
{
    static const char *const openings[] = {",\"spans\":{\"arg0\":[", "],\"predicate\":[",
                                           "],\"arg1\":[", "],\"whole0\":[", "],\"whole1\":["};
    const PskSpan spans[] = {proposition->args[0].core, proposition->predicate,
                             proposition->args[1].core, proposition->args[0].whole,
                             proposition->args[1].whole};
    gboolean is_ascii = g_str_is_ascii(line);
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
        append_number(out, openings[i],
                      is_ascii ? spans[i].start : g_utf8_strlen(line, spans[i].start));
        append_number(out, ",", is_ascii ? spans[i].end : g_utf8_strlen(line, spans[i].end));
    }
    g_string_append(out, "]}");
}

static void append_proposition(GString *out, guint64 number, const char *line,
                               const PskProposition *proposition)
{
    PskSpan first = proposition->args[0].core, second = proposition->args[1].core;
    const char *tense = psk_tense_get_name(proposition->tense);
    char confidence[G_ASCII_DTOSTR_BUF_SIZE];
    append_number(out, "{\"line\":", number);
    append_text(out, ",\"arg0\":", line + first.start, psk_span_length(first));
    append_text(out, ",\"template\":", proposition->template, strlen(proposition->template));
    append_text(out, ",\"arg1\":", line + second.start, psk_span_length(second));
    append_text(out, ",\"tense\":", tense, strlen(tense));
    g_string_append(out, proposition->flags & PSK_PROPOSITION_ASSERTED
                             ? ",\"asserted\":true,\"confidence\":"
                             : ",\"asserted\":false,\"confidence\":");
    g_string_append(
        out, g_ascii_formatd(confidence, sizeof confidence, "%.2f", proposition->confidence));
    append_spans(out, line, proposition);
    g_string_append(out, "}\n");
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *extractor = NULL;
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

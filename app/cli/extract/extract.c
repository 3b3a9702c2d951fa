/* paraspike extract: a text a line in, a proposition a line out. */
#include "../cli.h"
#include "../filter.h"
#include "extract/reader.h"

#include <json-c/json.h>

typedef struct {
    const PskReader *reader;
    GPtrArray *scratches; /* one for each thread */
    PskPropositionFlags only;
} Extraction;

/* Writes a line's JSON piece by piece, since a tree of objects would take a twentieth of the time.
 */
typedef struct {
    GString *out;
    json_object *text; /* escapes each string in turn */
} Writer;

static void append_text(const Writer *writer, const char *before, const char *text, gsize length)
{
    json_object_set_string_len(writer->text, text, (int)length);
    g_string_append(writer->out, before);
    g_string_append(writer->out,
                    json_object_to_json_string_ext(writer->text, JSON_C_TO_STRING_NOSLASHESCAPE));
}

static void append_number(const Writer *writer, const char *before, guint64 number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    g_string_append(writer->out, before);
    g_string_append_len(writer->out, first, digits + sizeof digits - first);
}

/* In characters, as most languages index a string. */
static void append_spans(const Writer *writer, const char *line, const PskProposition *proposition)
{
    static const char *const openings[] = {",\"spans\":{\"arg0\":[", "],\"predicate\":[",
                                           "],\"arg1\":[", "],\"whole0\":[", "],\"whole1\":["};
    const PskSpan spans[] = {proposition->args[0].core, proposition->predicate,
                             proposition->args[1].core, proposition->args[0].whole,
                             proposition->args[1].whole};
    gboolean is_ascii = g_str_is_ascii(line);
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
        append_number(writer, openings[i],
                      is_ascii ? spans[i].start : g_utf8_strlen(line, spans[i].start));
        append_number(writer, ",", is_ascii ? spans[i].end : g_utf8_strlen(line, spans[i].end));
    }
    g_string_append(writer->out, "]}");
}

static void append_proposition(const Writer *writer, guint64 number, const char *line,
                               const PskProposition *proposition)
{
    PskSpan first = proposition->args[0].core, second = proposition->args[1].core;
    const char *tense = psk_tense_get_name(proposition->tense);
    char confidence[G_ASCII_DTOSTR_BUF_SIZE];
    append_number(writer, "{\"line\":", number);
    append_text(writer, ",\"arg0\":", line + first.start, psk_span_length(first));
    append_text(writer, ",\"template\":", proposition->template, strlen(proposition->template));
    append_text(writer, ",\"arg1\":", line + second.start, psk_span_length(second));
    append_text(writer, ",\"tense\":", tense, strlen(tense));
    g_string_append(writer->out, proposition->flags & PSK_PROPOSITION_ASSERTED
                                     ? ",\"asserted\":true,\"confidence\":"
                                     : ",\"asserted\":false,\"confidence\":");
    g_string_append(writer->out, g_ascii_formatd(confidence, sizeof confidence, "%.2f",
                                                 proposition->confidence));
    append_spans(writer, line, proposition);
    g_string_append(writer->out, "}\n");
}

static gboolean read_chunk(CliChunk *chunk, guint worker, gpointer user_data, GError **error)
{
    const Extraction *extraction = user_data;
    g_auto(GStrv) lines = g_strsplit(chunk->text->str, "\n", -1);
    guint n = g_strv_length(lines);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskPassage *passages = psk_arena_array(arena, PskPassage, n);
    if (!extraction->scratches->pdata[worker])
        extraction->scratches->pdata[worker] = psk_reader_scratch_new(extraction->reader);
    psk_reader_read_lines(extraction->reader, extraction->scratches->pdata[worker],
                          (const char *const *)lines, n, arena, passages);
    Writer writer = {g_string_truncate(chunk->text, 0), json_object_new_string("")};
    for (guint i = 0; i < n; i++) {
        for (guint j = 0; j < passages[i].n_propositions; j++) {
            const PskProposition *proposition = &passages[i].propositions[j];
            if (extraction->only ? proposition->flags & extraction->only
                                 : !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                append_proposition(&writer, chunk->first_line + i, passages[i].text, proposition);
        }
    }
    json_object_put(writer.text);
    return TRUE;
}

static const char *find_fault(const char *line, gsize length)
{
    if (!g_utf8_validate(line, (gssize)length, NULL))
        return "it is not UTF-8 text";
    return strchr(line, '\r') ? "it holds a carriage return: end lines with LF or CRLF" : NULL;
}

static gboolean add_line(GString *text, const char *line, gsize length, const PskSource *source,
                         gpointer user_data)
{
    const char *fault = find_fault(line, length);
    if (fault)
        cli_say("paraspike: %s, line %" G_GUINT64_FORMAT ": skipped, as %s",
                psk_source_get_name(source), psk_source_get_line_number(source), fault);
    else
        g_string_append_len(text, line, (gssize)length);
    return TRUE;
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *extractor = NULL;
    const GOptionEntry options[] = {
        {"extractor", 0, 0, G_OPTION_ARG_STRING, &extractor,
         "Print all that one extractor finds, unmerged: pattern or tree", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    PskTask task = {0};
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
    g_autoptr(PskReader) reader = psk_reader_new(&error);
    if (!reader)
        return cli_fail(error);
    g_autoptr(GPtrArray) scratches =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_reader_scratch_free);
    g_ptr_array_set_size(scratches, (int)psk_task_get_threads(&task));
    Extraction extraction = {reader, scratches, only};
    if (!cli_filter_run(&(CliFilter){add_line, read_chunk, &extraction},
                        arguments[0] ? arguments[0] : "-", &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_extract_command = {"extract", "[FILE]",
                                        "Turn a text a line into propositions, as JSON Lines", run};

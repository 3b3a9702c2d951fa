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

static json_object *text_to_json(const char *line, PskSpan span)
{
    return json_object_new_string_len(line + span.start, (int)psk_span_length(span));
}

static gint64 count_characters(const char *text, guint32 length)
{
    gint64 n = 0;
    for (guint32 i = 0; i < length; i++)
        n += (text[i] & 0xc0) != 0x80;
    return n;
}

/* In characters, as most languages index a string. */
static json_object *span_to_json(const char *line, PskSpan span)
{
    json_object *pair = json_object_new_array_ext(2);
    json_object_array_add(pair, json_object_new_int64(count_characters(line, span.start)));
    json_object_array_add(pair, json_object_new_int64(count_characters(line, span.end)));
    return pair;
}

static void add_field(json_object *object, const char *name, json_object *value)
{
    json_object_object_add_ex(object, name, value,
                              JSON_C_OBJECT_ADD_KEY_IS_NEW | JSON_C_OBJECT_ADD_CONSTANT_KEY);
}

static json_object *spans_to_json(const char *line, const PskProposition *proposition)
{
    json_object *spans = json_object_new_object();
    add_field(spans, "arg0", span_to_json(line, proposition->args[0].core));
    add_field(spans, "predicate", span_to_json(line, proposition->predicate));
    add_field(spans, "arg1", span_to_json(line, proposition->args[1].core));
    add_field(spans, "whole0", span_to_json(line, proposition->args[0].whole));
    add_field(spans, "whole1", span_to_json(line, proposition->args[1].whole));
    return spans;
}

static void append_proposition(GString *out, guint64 number, const char *line,
                               const PskProposition *proposition)
{
    char confidence[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(confidence, sizeof confidence, "%.2f", proposition->confidence);
    json_object *object = json_object_new_object();
    add_field(object, "line", json_object_new_uint64(number));
    add_field(object, "arg0", text_to_json(line, proposition->args[0].core));
    add_field(object, "template", json_object_new_string(proposition->template));
    add_field(object, "arg1", text_to_json(line, proposition->args[1].core));
    add_field(object, "tense", json_object_new_string(psk_tense_get_name(proposition->tense)));
    add_field(object, "asserted",
              json_object_new_boolean((proposition->flags & PSK_PROPOSITION_ASSERTED) != 0));
    add_field(object, "confidence", json_object_new_double_s(proposition->confidence, confidence));
    add_field(object, "spans", spans_to_json(line, proposition));
    g_string_append(out, json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE));
    g_string_append_c(out, '\n');
    json_object_put(object);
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
    g_string_truncate(chunk->text, 0);
    for (guint i = 0; i < n; i++) {
        for (guint j = 0; j < passages[i].n_propositions; j++) {
            const PskProposition *proposition = &passages[i].propositions[j];
            if (extraction->only ? proposition->flags & extraction->only
                                 : !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                append_proposition(chunk->text, chunk->first_line + i, passages[i].text,
                                   proposition);
        }
    }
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

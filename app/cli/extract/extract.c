/* paraspike extract: a text a line in, a proposition a line out. */
#include "../cli.h"
#include "core/error.h"
#include "extract/reader.h"
#include "ingest/source.h"

#include <json-c/json.h>
#include <stdio.h>
#include <unistd.h>

/* Lines are read a round at a time, and each thread takes a chunk of them at a time. */
enum { CHUNK_LINES = 128, ROUND_CHUNKS = 32 };

typedef struct {
    const PskReader *reader;
    GPtrArray *scratches; /* one for each thread */
    PskPropositionFlags only;
    GPtrArray *lines;
    guint64 first_line;
    GString *outputs[ROUND_CHUNKS];
} Round;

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

static void read_chunk(guint chunk, guint worker, gpointer user_data)
{
    Round *round = user_data;
    guint first = chunk * CHUNK_LINES;
    guint n = MIN(CHUNK_LINES, round->lines->len - first);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskPassage passages[CHUNK_LINES];
    psk_reader_read_lines(round->reader, round->scratches->pdata[worker],
                          (const char *const *)round->lines->pdata + first, n, arena, passages);
    GString *out = round->outputs[chunk] = g_string_new(NULL);
    for (guint i = 0; i < n; i++) {
        for (guint j = 0; j < passages[i].n_propositions; j++) {
            const PskProposition *proposition = &passages[i].propositions[j];
            if (round->only ? proposition->flags & round->only
                            : !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                append_proposition(out, round->first_line + first + i, passages[i].text,
                                   proposition);
        }
    }
}

static const char *find_fault(const char *line, gsize length)
{
    if (!g_utf8_validate(line, (gssize)length, NULL))
        return "it is not UTF-8 text";
    return strchr(line, '\r') ? "it holds a carriage return: end lines with LF or CRLF" : NULL;
}

static gboolean read_lines(PskSource *source, guint most, GPtrArray *lines, GError **error)
{
    g_ptr_array_set_size(lines, 0);
    GError *failure = NULL;
    gsize length = 0;
    for (char *line;
         lines->len < most && (line = psk_source_read_line(source, &length, &failure));) {
        const char *fault = find_fault(line, length);
        if (fault)
            cli_say("paraspike: %s, line %" G_GUINT64_FORMAT ": skipped, as %s",
                    psk_source_get_name(source), psk_source_get_line_number(source), fault);
        g_ptr_array_add(lines, g_strdup(fault ? "" : line));
    }
    if (failure)
        g_propagate_error(error, failure);
    return failure == NULL;
}

static gboolean filter(Round *round, const char *path, const PskTask *task, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return FALSE;
    gboolean is_typed = g_str_equal(path, "-") && isatty(STDIN_FILENO);
    guint most = is_typed ? 1 : ROUND_CHUNKS * CHUNK_LINES;
    while (read_lines(source, most, round->lines, error)) {
        guint n_chunks = (round->lines->len + CHUNK_LINES - 1) / CHUNK_LINES;
        if (n_chunks == 0 || ferror(stdout))
            return TRUE;
        if (!psk_task_for_each(task, n_chunks, read_chunk, round, error))
            return FALSE;
        for (guint i = 0; i < n_chunks; i++) {
            fputs(round->outputs[i]->str, stdout);
            g_string_free(round->outputs[i], TRUE);
        }
        round->first_line += round->lines->len;
    }
    return FALSE;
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
    task.threads = MIN(psk_task_get_threads(&task), ROUND_CHUNKS);
    g_autoptr(GPtrArray) scratches =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_reader_scratch_free);
    for (guint i = 0; i < task.threads; i++)
        g_ptr_array_add(scratches, psk_reader_scratch_new(reader));
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    Round round = {reader, scratches, only, lines, .first_line = 1};
    return filter(&round, arguments[0] ? arguments[0] : "-", &task, &error) ? CLI_SUCCESS
                                                                            : cli_fail(error);
}

const CliCommand cli_extract_command = {"extract", "[FILE]",
                                        "Turn a text a line into propositions, as JSON Lines", run};

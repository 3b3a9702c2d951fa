/* The `parse` filter. Input is read in rounds of chunks; threads parse a round's chunks, and the
 * results are printed in order. */
#include "../cli.h"
#include "core/error.h"
#include "ingest/source.h"
#include "text/conllu.h"
#include "text/parser.h"
#include "text/tokenizer.h"

#include <stdio.h>

enum { CHUNK_BYTES = 1 << 15, CHUNKS_PER_THREAD = 8 };

/* Whole lines, and of CoNLL-U whole sentences. */
typedef struct {
    GString *text; /* the input, and then the output */
    guint first_line;
    GError *error;
} Chunk;

typedef struct {
    gboolean is_conllu;
    const PskTokenizer *tokenizer;
    const PskParser *parser;
    GPtrArray *scratches;
    GArray *chunks;
} Filter;

static void clear_chunk(gpointer chunk)
{
    g_string_free(((Chunk *)chunk)->text, TRUE);
    g_clear_error(&((Chunk *)chunk)->error);
}

static void add_line(const PskTokenizer *tokenizer, const char *line, guint number,
                     GPtrArray *entries)
{
    g_autoptr(GArray) spans = psk_tokenizer_split(tokenizer, line);
    for (guint i = 0, count = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        g_autoptr(PskConlluSentence) entry = g_new0(PskConlluSentence, 1);
        entry->comments = g_ptr_array_new_with_free_func(g_free);
        entry->sentence =
            psk_tokenizer_tokenize(tokenizer, line + span.start, psk_span_length(span));
        if (entry->sentence->n_tokens == 0)
            continue;
        g_ptr_array_add(entry->comments, g_strdup_printf("# sent_id = %u-%u", number, ++count));
        g_ptr_array_add(entry->comments, g_strconcat("# text = ", entry->sentence->text, NULL));
        g_ptr_array_add(entries, g_steal_pointer(&entry));
    }
}

static GPtrArray *tokenize_chunk(const PskTokenizer *tokenizer, Chunk *chunk)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)psk_conllu_sentence_free);
    char *rest = chunk->text->str;
    for (guint number = chunk->first_line; rest; number++)
        add_line(tokenizer, g_strdelimit(strsep(&rest, "\r\n"), "\t\v\f", ' '), number, entries);
    return entries;
}

static void parse_chunk(guint item, guint worker, gpointer user_data)
{
    Filter *filter = user_data;
    Chunk *chunk = &g_array_index(filter->chunks, Chunk, item);
    g_autoptr(GPtrArray) entries =
        filter->is_conllu ? psk_conllu_parse(chunk->text->str, (gssize)chunk->text->len,
                                             chunk->first_line, &chunk->error)
                          : tokenize_chunk(filter->tokenizer, chunk);
    g_string_truncate(chunk->text, 0);
    if (!entries)
        return;
    PskConlluSentence **all = (PskConlluSentence **)entries->pdata;
    g_autofree PskSentence **sentences = g_new(PskSentence *, entries->len);
    for (guint i = 0; i < entries->len; i++)
        sentences[i] = all[i]->sentence;
    if (!filter->scratches->pdata[worker])
        filter->scratches->pdata[worker] = psk_parser_scratch_new(filter->parser);
    psk_parser_parse(filter->parser, filter->scratches->pdata[worker], sentences, entries->len);
    for (guint i = 0; i < entries->len; i++)
        psk_conllu_append(chunk->text, all[i]->sentence, all[i]->comments);
}

/* FALSE at the end of the input, and on failure. */
static gboolean read_chunk(Filter *filter, PskSource *source, GError **error)
{
    Chunk chunk = {g_string_new(NULL), psk_source_get_line_number(source) + 1};
    g_array_append_val(filter->chunks, chunk);
    gsize length;
    for (const char *line; (line = psk_source_read_line(source, &length, error));) {
        if (filter->is_conllu || g_utf8_validate_len(line, length, NULL)) {
            g_string_append_len(chunk.text, line, (gssize)length);
        } else {
            cli_say("paraspike: %s: line %" G_GUINT64_FORMAT ": skipped: the text is not UTF-8",
                    psk_source_get_name(source), psk_source_get_line_number(source));
        }
        g_string_append_c(chunk.text, '\n');
        if (chunk.text->len >= CHUNK_BYTES && (!filter->is_conllu || length == 0))
            return TRUE;
    }
    return FALSE;
}

static gboolean print_chunks(const Filter *filter, const PskSource *source, GError **error)
{
    for (guint i = 0; i < filter->chunks->len; i++) {
        const Chunk *chunk = &g_array_index(filter->chunks, Chunk, i);
        if (chunk->error)
            return psk_fail(error, PSK_ERROR_INPUT, "%s: %s", psk_source_get_name(source),
                            chunk->error->message);
        fwrite(chunk->text->str, 1, chunk->text->len, stdout);
    }
    return TRUE;
}

static gboolean run_filter(Filter *filter, const char *path, const PskTask *task, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return FALSE;
    for (gboolean goes_on = TRUE; goes_on && !ferror(stdout);) {
        g_array_set_size(filter->chunks, 0);
        while (goes_on && filter->chunks->len < CHUNKS_PER_THREAD * filter->scratches->len)
            goes_on = read_chunk(filter, source, error);
        if (*error || !psk_task_for_each(task, filter->chunks->len, parse_chunk, filter, error) ||
            !print_chunks(filter, source, error))
            return FALSE;
    }
    return TRUE;
}

static void free_scratch(gpointer scratch)
{
    if (scratch)
        psk_parser_scratch_free(scratch);
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *model = NULL;
    gboolean is_conllu = FALSE;
    const GOptionEntry options[] = {
        {"conllu", 0, 0, G_OPTION_ARG_NONE, &is_conllu,
         "Read CoNLL-U: keep its tokens and comments, and redo the rest", NULL},
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &model, "Another parser model", "FILE"},
        {NULL},
    };
    PskTask task = {0};
    g_auto(GStrv) arguments = cli_parse(command, argv, options, &task, 0, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(&error);
    g_autoptr(PskParser) parser = tokenizer ? psk_parser_load(model, &error) : NULL;
    if (!parser)
        return cli_fail(error);
    g_autoptr(GPtrArray) scratches = g_ptr_array_new_with_free_func(free_scratch);
    g_ptr_array_set_size(scratches, (int)psk_task_get_threads(&task));
    g_autoptr(GArray) chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));
    g_array_set_clear_func(chunks, clear_chunk);
    Filter filter = {is_conllu, tokenizer, parser, scratches, chunks};
    if (!run_filter(&filter, arguments[0] ? arguments[0] : "-", &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_parse_command = {"parse", "[FILE]", "Parse a text a line, and print CoNLL-U",
                                      run};

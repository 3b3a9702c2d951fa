/* paraspike parse: a text a line, or CoNLL-U, in; CoNLL-U out. */
#include "../cli.h"
#include "../filter.h"
#include "text/conllu.h"
#include "text/parser.h"
#include "text/tokenizer.h"

typedef struct {
    gboolean is_conllu;
    const PskTokenizer *tokenizer;
    const PskParser *parser;
    GPtrArray *scratches;
} Parsing;

static void add_sentences(const PskTokenizer *tokenizer, const char *line, guint64 number,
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
        g_ptr_array_add(entry->comments,
                        g_strdup_printf("# sent_id = %" G_GUINT64_FORMAT "-%u", number, ++count));
        g_ptr_array_add(entry->comments, g_strconcat("# text = ", entry->sentence->text, NULL));
        g_ptr_array_add(entries, g_steal_pointer(&entry));
    }
}

static GPtrArray *tokenize_chunk(const PskTokenizer *tokenizer, CliChunk *chunk)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)psk_conllu_sentence_free);
    char *rest = chunk->text->str;
    for (guint64 number = chunk->first_line; rest; number++)
        add_sentences(tokenizer, g_strdelimit(strsep(&rest, "\r\n"), "\t\v\f", ' '), number,
                      entries);
    return entries;
}

static gboolean parse_chunk(CliChunk *chunk, guint worker, gpointer user_data, GError **error)
{
    const Parsing *parsing = user_data;
    g_autoptr(GPtrArray) entries =
        parsing->is_conllu
            ? psk_conllu_parse(chunk->text->str, (gssize)chunk->text->len, chunk->first_line, error)
            : tokenize_chunk(parsing->tokenizer, chunk);
    if (!entries)
        return FALSE;
    g_string_truncate(chunk->text, 0);
    PskConlluSentence **all = (PskConlluSentence **)entries->pdata;
    g_autofree PskSentence **sentences = g_new(PskSentence *, entries->len);
    for (guint i = 0; i < entries->len; i++)
        sentences[i] = all[i]->sentence;
    if (!parsing->scratches->pdata[worker])
        parsing->scratches->pdata[worker] = psk_parser_scratch_new(parsing->parser);
    psk_parser_parse(parsing->scratches->pdata[worker], sentences, entries->len);
    for (guint i = 0; i < entries->len; i++)
        psk_conllu_append(chunk->text, all[i]->sentence, all[i]->comments);
    return TRUE;
}

/* A chunk of CoNLL-U ends with a sentence. */
static gboolean add_line(GString *text, const char *line, gsize length, const PskSource *source,
                         gpointer user_data)
{
    const Parsing *parsing = user_data;
    if (parsing->is_conllu || g_utf8_validate_len(line, length, NULL))
        g_string_append_len(text, line, (gssize)length);
    else
        cli_say("paraspike: %s: line %" G_GUINT64_FORMAT ": skipped: the text is not UTF-8",
                psk_source_get_name(source), psk_source_get_line_number(source));
    return !parsing->is_conllu || length == 0;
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
    Parsing parsing = {is_conllu, tokenizer, parser, scratches};
    if (!cli_filter_run(&(CliFilter){add_line, parse_chunk, &parsing},
                        arguments[0] ? arguments[0] : "-", &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_parse_command = {"parse", "[FILE]", "Parse a text a line, and print CoNLL-U",
                                      run};

#include "pipeline/text/parse.h"

#include "base/error.h"
#include "text/conllu.h"
#include "text/tokenizer.h"

typedef struct {
    gboolean is_conllu;
    const PskTokenizer *tokenizer;
    const PskParser *parser;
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

static GPtrArray *tokenize_chunk(const PskTokenizer *tokenizer, PskChunk *chunk)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)psk_conllu_sentence_free);
    char *rest = chunk->text->str;
    for (guint64 number = chunk->first_line; rest; number++)
        add_sentences(tokenizer, g_strdelimit(strsep(&rest, "\n"), "\t\v\f", ' '), number, entries);
    return entries;
}

static gboolean parse_chunk(PskChunk *chunk, gpointer user_data, GError **error)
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
    if (!*chunk->scratch)
        *chunk->scratch = psk_parser_scratch_new(parsing->parser);
    psk_parser_parse(*chunk->scratch, sentences, entries->len, NULL);
    for (guint i = 0; i < entries->len; i++)
        psk_conllu_append(chunk->text, all[i]->sentence, all[i]->comments);
    return TRUE;
}

gboolean psk_parse_file(const char *path, gboolean is_conllu, const char *model, PskWriteFunc write,
                        const PskTask *task, GError **error)
{
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(error);
    g_autoptr(PskParser) parser = tokenizer ? psk_parser_load(model, error) : NULL;
    PskFilter filter = {parse_chunk, (GDestroyNotify)psk_parser_scratch_free,
                        &(Parsing){is_conllu, tokenizer, parser}, write, is_conllu};
    return parser && psk_filter_run(&filter, path, task, error);
}

gboolean psk_evaluate_parser(const char *treebank, const char *model, PskParserScore *score,
                             GError **error)
{
    g_autoptr(GPtrArray) sentences = psk_conllu_load(treebank, error);
    g_autoptr(PskParser) parser = sentences ? psk_parser_load(model, error) : NULL;
    if (!parser)
        return FALSE;
    *score = psk_score_parser(parser, sentences);
    return score->words > 0 ||
           psk_fail(error, PSK_ERROR_INPUT, "%s: no sentence has a tree", treebank);
}

typedef struct {
    const GPtrArray *held_out;
    PskEpochScoreFunc report;
} Scoring;

static void score_epoch(guint epoch, double loss, const PskParser *parser, gpointer user_data)
{
    const Scoring *scoring = user_data;
    scoring->report(epoch, loss,
                    scoring->held_out ? psk_score_parser(parser, scoring->held_out)
                                      : (PskParserScore){0});
}

gboolean psk_train_parser(PskParserTraining training, const char *held_out,
                          PskEpochScoreFunc report, const char *model, const PskTask *task,
                          GError **error)
{
    g_autoptr(GPtrArray) sentences = held_out ? psk_conllu_load(held_out, error) : NULL;
    training.after_epoch = score_epoch;
    training.user_data = &(Scoring){sentences, report};
    return (sentences || !held_out) && psk_parser_train(&training, model, task, error);
}

#include "extract/batch.h"

enum { FULL_BATCH = 64 };

/* What the parser takes as one sentence. A headline often holds several. */
typedef struct {
    PskPassage *passage;
    guint32 offset;
    gboolean is_cut;
} Piece;

struct PskBatch {
    const PskTokenizer *tokenizer;
    const PskParser *parser;
    PskParserScratch *parser_scratch;
    PskExtractor *extractor;
    GArray *pieces;
    GPtrArray *sentences; /* one for each piece */
    GString *text;
};

PskBatch *psk_batch_new(const PskTokenizer *tokenizer, const PskParser *parser,
                        const PskLexicon *lexicon, const PskConfidence *confidence)
{
    PskBatch *batch = g_new0(PskBatch, 1);
    batch->tokenizer = tokenizer;
    batch->parser = parser;
    batch->parser_scratch = psk_parser_scratch_new(parser);
    batch->extractor = psk_extractor_new(lexicon, confidence);
    batch->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    batch->sentences = g_ptr_array_new_with_free_func((GDestroyNotify)psk_sentence_free);
    batch->text = g_string_new(NULL);
    return batch;
}

void psk_batch_free(PskBatch *batch)
{
    psk_parser_scratch_free(batch->parser_scratch);
    psk_extractor_free(batch->extractor);
    g_array_unref(batch->pieces);
    g_ptr_array_unref(batch->sentences);
    g_string_free(batch->text, TRUE);
    g_free(batch);
}

static void add_piece(PskBatch *batch, PskPassage *passage, PskSlice text, gboolean is_cut)
{
    Piece piece = {passage, text.start - passage->text, is_cut};
    g_array_append_val(batch->pieces, piece);
    g_ptr_array_add(batch->sentences, psk_tokenizer_tokenize(batch->tokenizer, text.start,
                                                             (gssize)psk_slice_length(text)));
}

/* In a headline, a dash or a bar stands between two statements. In a full sentence it does not. */
static void add_sentence(PskBatch *batch, PskPassage *passage, PskSlice text, gboolean is_cut)
{
    PskSlice head;
    PskSlice rest;
    gboolean is_headline = !is_cut && text.end[-1] != '.';
    while (is_headline && psk_clean_split_first(text, &head, &rest)) {
        add_piece(batch, passage, head, FALSE);
        text = rest;
    }
    add_piece(batch, passage, text, is_cut);
}

void psk_batch_add(PskBatch *batch, PskPassage *passage, PskCleanText part)
{
    g_string_truncate(batch->text, 0);
    g_string_append_len(batch->text, part.text.start, (gssize)psk_slice_length(part.text));
    g_autoptr(GArray) spans = psk_tokenizer_split(batch->tokenizer, batch->text->str);
    for (guint i = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        add_sentence(batch, passage,
                     (PskSlice){part.text.start + span.start, part.text.start + span.end},
                     part.is_cut && i == spans->len - 1);
    }
}

void psk_batch_read_parsed(PskBatch *batch, PskPassage *passage, const PskSentence *sentence,
                           PskCleanText part, PskArena *arena)
{
    PskSpan kept = {part.text.start - sentence->text, part.text.end - sentence->text};
    int first = 0;
    int end = (int)sentence->n_tokens;
    while (first < end && sentence->tokens[first].span.start < kept.start)
        first++;
    while (end > first && sentence->tokens[end - 1].span.end > kept.end)
        end--;
    PskSentence narrowed = {.n_tokens = end - first};
    g_autofree PskToken *tokens = g_new(PskToken, narrowed.n_tokens);
    for (int i = first; i < end; i++) {
        PskToken token = sentence->tokens[i];
        token.span = (PskSpan){token.span.start - kept.start, token.span.end - kept.start};
        token.head = token.head >= first && token.head < end ? token.head - first : PSK_NO_HEAD;
        token.dep = token.head == PSK_NO_HEAD ? PSK_DEP_ROOT : token.dep;
        tokens[i - first] = token;
    }
    narrowed.tokens = tokens;
    psk_extractor_read(batch->extractor, &narrowed, 0, part.is_cut, arena);
    psk_extractor_fill(batch->extractor, passage, arena);
}

gboolean psk_batch_is_full(const PskBatch *batch)
{
    return batch->pieces->len >= FULL_BATCH;
}

void psk_batch_read(PskBatch *batch, PskArena *arena)
{
    guint n = batch->pieces->len;
    if (n == 0)
        return;
    psk_parser_parse(batch->parser, batch->parser_scratch, (PskSentence **)batch->sentences->pdata, n);
    for (guint i = 0; i < n; i++) {
        const Piece *piece = &g_array_index(batch->pieces, Piece, i);
        psk_extractor_read(batch->extractor, batch->sentences->pdata[i], piece->offset,
                           piece->is_cut, arena);
        if (i == n - 1 || piece[1].passage != piece->passage)
            psk_extractor_fill(batch->extractor, piece->passage, arena);
    }
    g_array_set_size(batch->pieces, 0);
    g_ptr_array_set_size(batch->sentences, 0);
}

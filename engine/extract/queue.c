#include "extract/queue.h"

#include "extract/title-case.h"

enum { FULL_QUEUE = 256 };

/* What the parser takes as one sentence. A headline often holds several. */
typedef struct {
    PskPassage *passage;
    guint32 offset;
    gboolean is_cut;
    PskSentence *unfolded; /* NULL unless the parser is given the sentence with its names folded */
} Piece;

struct PskQueue {
    const PskTokenizer *tokenizer;
    const PskWordTable *table;
    PskParserScratch *parser_scratch;
    PskExtractor *extractor;
    GArray *pieces;
    GPtrArray *sentences; /* one for each piece */
    GString *text;
};

static void clear_piece(gpointer piece)
{
    g_clear_pointer(&((Piece *)piece)->unfolded, psk_sentence_free);
}

PskQueue *psk_queue_new(const PskTokenizer *tokenizer, const PskParser *parser,
                        const PskWordTable *table, const PskConfidence *confidence)
{
    PskQueue *queue = g_new0(PskQueue, 1);
    queue->tokenizer = tokenizer;
    queue->table = table;
    queue->parser_scratch = psk_parser_scratch_new(parser);
    queue->extractor = psk_extractor_new(table, confidence);
    queue->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(queue->pieces, clear_piece);
    queue->sentences = g_ptr_array_new_with_free_func((GDestroyNotify)psk_sentence_free);
    queue->text = g_string_new(NULL);
    return queue;
}

void psk_queue_free(PskQueue *queue)
{
    psk_parser_scratch_free(queue->parser_scratch);
    psk_extractor_free(queue->extractor);
    g_array_unref(queue->pieces);
    g_ptr_array_unref(queue->sentences);
    g_string_free(queue->text, TRUE);
    g_free(queue);
}

static void add_piece(PskQueue *queue, PskPassage *passage, PskSlice text, gboolean is_cut,
                      PskSlice lead)
{
    PskSentence *sentence =
        psk_tokenizer_tokenize(queue->tokenizer, text.start, (gssize)psk_slice_length(text));
    PskSentence *folded = psk_fold_names(queue->table, sentence, lead);
    Piece piece = {passage, text.start - passage->text, is_cut, folded ? sentence : NULL};
    g_array_append_val(queue->pieces, piece);
    g_ptr_array_add(queue->sentences, folded ? folded : sentence);
}

/* In a headline, a dash or a bar stands between two statements. In a full sentence it does not. */
static void add_sentence(PskQueue *queue, PskPassage *passage, PskSlice text, gboolean is_cut,
                         PskSlice lead)
{
    PskSlice head;
    PskSlice rest;
    gboolean is_headline = !is_cut && text.end[-1] != '.';
    while (is_headline && psk_clean_split_first(text, &head, &rest)) {
        add_piece(queue, passage, head, FALSE, lead);
        text = rest;
    }
    add_piece(queue, passage, text, is_cut, lead);
}

void psk_queue_add(PskQueue *queue, PskPassage *passage, PskCleanText part, PskSlice lead)
{
    g_string_truncate(queue->text, 0);
    g_string_append_len(queue->text, part.text.start, (gssize)psk_slice_length(part.text));
    g_autoptr(GArray) spans = psk_tokenizer_split(queue->tokenizer, queue->text->str);
    for (guint i = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        add_sentence(queue, passage,
                     (PskSlice){part.text.start + span.start, part.text.start + span.end},
                     part.is_cut && i == spans->len - 1, lead);
    }
}

void psk_queue_read_parsed(PskQueue *queue, PskPassage *passage, const PskSentence *sentence,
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

        tokens[i - first] = token;
    }
    narrowed.tokens = tokens;
    psk_extractor_read(queue->extractor, &narrowed, NULL, 0, part.is_cut, arena);
    psk_extractor_fill(queue->extractor, passage, arena);
}

gboolean psk_queue_is_full(const PskQueue *queue)
{
    return queue->pieces->len >= FULL_QUEUE;
}

void psk_queue_read(PskQueue *queue, PskArena *arena)
{
    guint n = queue->pieces->len;
    if (n == 0)
        return;
    PskSentence **sentences = (PskSentence **)queue->sentences->pdata;
    g_autoptr(PskArena) scratch = psk_arena_new();
    float **certainties = psk_arena_array(scratch, float *, n);
    for (guint i = 0; i < n; i++) {
        const PskSentence *unfolded = g_array_index(queue->pieces, Piece, i).unfolded;
        certainties[i] =
            psk_arena_array(scratch, float, (unfolded ? unfolded : sentences[i])->n_tokens);
    }
    psk_parser_parse_and_rate(queue->parser_scratch, sentences, n, certainties);
    for (guint i = 0; i < n; i++) {
        const Piece *piece = &g_array_index(queue->pieces, Piece, i);
        if (piece->unfolded)
            psk_unfold_names(sentences[i], piece->unfolded, certainties[i]);
        psk_extractor_read(queue->extractor, piece->unfolded ? piece->unfolded : sentences[i],
                           certainties[i], piece->offset, piece->is_cut, arena);
        if (i == n - 1 || piece[1].passage != piece->passage)
            psk_extractor_fill(queue->extractor, piece->passage, arena);
    }
    g_array_set_size(queue->pieces, 0);
    g_ptr_array_set_size(queue->sentences, 0);
}

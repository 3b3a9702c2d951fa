#include "extract/parse-queue.h"

#include "extract/separator.h"
#include "extract/title-case.h"

enum { FULL_QUEUE = 256 };

/* What the parser takes as one sentence. A headline often holds several. */
typedef struct {
    PskPassage *passage;
    guint32 offset;
    gboolean is_cut;
    PskSentence *unfolded; /* NULL unless the parser is given the sentence with its names folded */
} Segment;

struct PskParseQueue {
    const PskTokenizer *tokenizer;
    const PskWordTable *table;
    PskParserScratch *parser_scratch;
    PskExtractor *extractor;
    GArray *segments;
    GPtrArray *sentences; /* one for each segment */
};

static void clear_segment(gpointer segment)
{
    g_clear_pointer(&((Segment *)segment)->unfolded, psk_sentence_free);
}

PskParseQueue *psk_queue_new(const PskTokenizer *tokenizer, const PskParser *parser,
                             const PskWordTable *table, const PskEventNouns *nouns,
                             const PskConfidence *confidence)
{
    PskParseQueue *queue = g_new0(PskParseQueue, 1);
    queue->tokenizer = tokenizer;
    queue->table = table;
    queue->parser_scratch = psk_parser_scratch_new(parser);
    queue->extractor = psk_extractor_new(table, nouns, confidence);
    queue->segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    g_array_set_clear_func(queue->segments, clear_segment);
    queue->sentences = g_ptr_array_new_with_free_func((GDestroyNotify)psk_sentence_free);
    return queue;
}

void psk_queue_free(PskParseQueue *queue)
{
    psk_parser_scratch_free(queue->parser_scratch);
    psk_extractor_free(queue->extractor);
    g_array_unref(queue->segments);
    g_ptr_array_unref(queue->sentences);
    g_free(queue);
}

static void add_segment(PskParseQueue *queue, PskPassage *passage, PskSubstr text, gboolean is_cut,
                        PskSubstr lead)
{
    PskSentence *sentence =
        psk_tokenizer_tokenize(queue->tokenizer, text.start, (gssize)psk_substr_length(text));
    PskSentence *folded = psk_fold_names(queue->table, sentence, lead);
    Segment segment = {passage, text.start - passage->text, is_cut, folded ? sentence : NULL};
    g_array_append_val(queue->segments, segment);
    g_ptr_array_add(queue->sentences, folded ? folded : sentence);
}

/* In a headline, a dash or a bar stands between two statements. In a full sentence it does not. */
static void add_sentence(PskParseQueue *queue, PskPassage *passage, PskSubstr text, gboolean is_cut,
                         PskSubstr lead)
{
    PskSubstr head;
    PskSubstr rest;
    gboolean is_headline = !is_cut && text.end[-1] != '.';
    while (is_headline && psk_split_first(text, &head, &rest)) {
        add_segment(queue, passage, head, FALSE, lead);
        text = rest;
    }
    add_segment(queue, passage, text, is_cut, lead);
}

void psk_queue_add(PskParseQueue *queue, PskPassage *passage, PskCleanText part, PskSubstr lead)
{
    g_autofree char *copy = g_strndup(part.text.start, psk_substr_length(part.text));
    g_autoptr(GArray) spans = psk_tokenizer_split(queue->tokenizer, copy);
    for (guint i = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        add_sentence(queue, passage,
                     (PskSubstr){part.text.start + span.start, part.text.start + span.end},
                     part.is_cut && i == spans->len - 1, lead);
    }
}

void psk_queue_read_parsed(PskParseQueue *queue, PskPassage *passage, const PskSentence *sentence,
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

gboolean psk_queue_is_full(const PskParseQueue *queue)
{
    return queue->segments->len >= FULL_QUEUE;
}

void psk_queue_read(PskParseQueue *queue, PskArena *arena)
{
    guint n = queue->segments->len;
    if (n == 0)
        return;
    PskSentence **sentences = (PskSentence **)queue->sentences->pdata;
    g_autoptr(PskArena) scratch = psk_arena_new();
    float **certainties = psk_arena_array(scratch, float *, n);
    for (guint i = 0; i < n; i++) {
        const PskSentence *unfolded = g_array_index(queue->segments, Segment, i).unfolded;
        certainties[i] =
            psk_arena_array(scratch, float, (unfolded ? unfolded : sentences[i])->n_tokens);
    }
    psk_parser_parse(queue->parser_scratch, sentences, n, certainties);
    for (guint i = 0; i < n; i++) {
        const Segment *segment = &g_array_index(queue->segments, Segment, i);
        if (segment->unfolded)
            psk_unfold_names(sentences[i], segment->unfolded, certainties[i]);
        psk_extractor_read(queue->extractor, segment->unfolded ? segment->unfolded : sentences[i],
                           certainties[i], segment->offset, segment->is_cut, arena);
        if (i == n - 1 || segment[1].passage != segment->passage)
            psk_extractor_fill(queue->extractor, segment->passage, arena);
    }
    g_array_set_size(queue->segments, 0);
    g_ptr_array_set_size(queue->sentences, 0);
}

#include "extract/reader.h"

#include "extract/detokenizer.h"
#include "extract/language.h"
#include "extract/parse-queue.h"
#include "text/conllu.h"

/* Made by the build, from the sources of core/, text/ and extract/. */
extern const unsigned long long psk_reader_source_hash;

enum {
    MOST_LEAD_SENTENCES = 2,
    MOST_PASSAGES = 1 + MOST_LEAD_SENTENCES,
    /* Of a whole article's body only the start is looked at. */
    MOST_TEXT_BYTES = 2000,
};

struct PskReader {
    PskTokenizer *tokenizer;
    PskParser *parser;
    PskWordTable *table;
    PskEventNouns *nouns;
    PskConfidence confidence;
};

PskReader *psk_reader_new(GError **error)
{
    g_autoptr(PskReader) reader = g_new0(PskReader, 1);
    reader->table = psk_word_table_load(error);
    if (!reader->table || !psk_confidence_load(&reader->confidence, error))
        return NULL;
    reader->tokenizer = psk_tokenizer_new(error);
    reader->parser = reader->tokenizer ? psk_parser_load(NULL, error) : NULL;
    if (reader->parser)
        reader->nouns = psk_event_nouns_load(psk_parser_get_wordnet(reader->parser), error);
    return reader->nouns ? g_steal_pointer(&reader) : NULL;
}

void psk_reader_free(PskReader *reader)
{
    g_clear_pointer(&reader->tokenizer, psk_tokenizer_free);
    g_clear_pointer(&reader->parser, psk_parser_free);
    g_clear_pointer(&reader->table, psk_word_table_free);
    g_clear_pointer(&reader->nouns, psk_event_nouns_free);
    g_free(reader);
}

guint64 psk_reader_get_stamp(const PskReader *reader)
{
    guint64 stamp = psk_hash_join(psk_reader_source_hash, psk_parser_get_stamp(reader->parser));
    stamp = psk_hash_join(stamp, psk_tokenizer_get_stamp(reader->tokenizer));

    stamp = psk_hash_join(stamp, psk_word_table_get_stamp(reader->table));
    stamp = psk_hash_join(stamp, psk_event_nouns_get_stamp(reader->nouns));
    return psk_hash_join(stamp, psk_hash_bytes(&reader->confidence, sizeof reader->confidence));
}

PskReaderScratch *psk_reader_scratch_new(const PskReader *reader)
{
    return psk_queue_new(reader->tokenizer, reader->parser, reader->table, reader->nouns,
                         &reader->confidence);
}

void psk_reader_scratch_free(PskReaderScratch *scratch)
{
    g_clear_pointer(&scratch, psk_queue_free);
}

/* The state for reading one article. */
typedef struct {
    const PskReader *reader;
    PskReaderScratch *scratch;
    PskArena *arena;
    PskCleanHints hints;
    PskReading *reading;
} Job;

/* Copies the text with each run of white space as one space, and marks a cut with an ellipsis. */
static PskPassage *add_passage(const Job *job, PskPassageKind kind, PskCleanText *part)
{
    static const char ellipsis[] = "…";
    char *text = psk_arena_alloc(job->arena, psk_substr_length(part->text) + sizeof ellipsis);
    char *end = text;
    for (const char *at = part->text.start; at < part->text.end; at++)
        if (!g_ascii_isspace(*at) || (end > text && end[-1] != ' '))
            *end++ = g_ascii_isspace(*at) ? ' ' : *at;
    if (part->is_cut)
        memcpy(end, ellipsis, sizeof ellipsis);
    part->text = (PskSubstr){text, end};
    PskPassage *passage = &job->reading->passages[job->reading->n_passages++];
    *passage = (PskPassage){.kind = kind, .text = text};
    return passage;
}

static void queue_passage(const Job *job, PskPassageKind kind, PskCleanText part, PskSubstr lead)
{
    PskPassage *passage = add_passage(job, kind, &part);
    psk_queue_add(job->scratch, passage, part, lead);
}

static gboolean has_room_for_lead(const PskReading *reading)
{
    gboolean has_title = reading->n_passages > 0 && reading->passages[0].kind == PSK_PASSAGE_TITLE;
    return reading->n_passages - has_title < MOST_LEAD_SENTENCES;
}

/* Also TRUE for a sentence without letters, such as a lone full stop. */
static gboolean repeats_title(const PskReading *reading, PskSubstr sentence)
{
    return psk_substr_begins(
        sentence, psk_substr_of(reading->n_passages > 0 ? reading->passages[0].text : ""));
}

static void queue_sentences(const Job *job, PskCleanText text, gboolean is_post)
{
    const char *start = text.text.start;
    g_autofree char *copy = g_strndup(start, psk_substr_length(text.text));
    g_autoptr(GArray) spans = psk_tokenizer_split(job->reader->tokenizer, copy);
    for (guint i = 0; i < spans->len && has_room_for_lead(job->reading); i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        PskCleanText sentence = {{start + span.start, start + span.end},
                                 text.is_cut && i == spans->len - 1};
        gboolean is_title = is_post && job->reading->n_passages == 0;
        if (!repeats_title(job->reading, sentence.text))
            queue_passage(job, is_title ? PSK_PASSAGE_TITLE : PSK_PASSAGE_LEAD, sentence,
                          psk_substr_of(""));
    }
}

static PskCleanText take_start(PskCleanText text)
{
    if (psk_substr_length(text.text) > MOST_TEXT_BYTES) {
        text.text.end = g_utf8_find_prev_char(text.text.start, text.text.start + MOST_TEXT_BYTES);
        text.is_cut = TRUE;
    }
    return text;
}

static void queue_article(const Job *job, const PskArticle *article)
{
    const PskWordTable *table = job->reader->table;
    gboolean is_post = *article->title == '\0';
    PskCleanText title = take_start(
        psk_clean_title(table, &job->hints, psk_detokenize(table, article->title, job->arena)));
    const char *body = psk_detokenize(table, article->text, job->arena);
    PskCleanText text =
        take_start(is_post ? psk_clean_post(table, body) : psk_clean_lead(table, body));
    if (!psk_language_is_english(job->reader->table, title.text, text.text, article->language))
        return;
    if (psk_substr_length(title.text) > 0)
        queue_passage(job, PSK_PASSAGE_TITLE, title, text.text);
    queue_sentences(job, text, is_post);
}

static void read_parsed(const Job *job, const PskSentence *sentence, PskPassageKind kind)
{
    const PskWordTable *table = job->reader->table;
    PskCleanText part = kind == PSK_PASSAGE_TITLE
                            ? psk_clean_title(table, &job->hints, sentence->text)
                            : psk_clean_lead(table, sentence->text);
    if (repeats_title(job->reading, part.text))
        return;
    PskPassage *passage = &job->reading->passages[job->reading->n_passages++];
    *passage = (PskPassage){.kind = kind,
                            .text = psk_arena_string(job->arena, part.text.start,
                                                     (gssize)psk_substr_length(part.text))};
    psk_queue_read_parsed(job->scratch, passage, sentence, part, job->arena);
}

static gboolean has_only_trees(const GPtrArray *entries)
{
    for (guint i = 0; i < entries->len; i++)
        if (!((const PskConlluSentence *)entries->pdata[i])->has_tree)
            return FALSE;
    return entries->len > 0;
}

/* FALSE if the article has no usable trees, so that its text must be parsed. */
static gboolean read_own_trees(const Job *job, const PskArticle *article)
{
    g_autoptr(GPtrArray) entries =
        *article->conllu ? psk_conllu_parse(article->conllu, -1, 1, NULL) : NULL;
    if (!entries || !has_only_trees(entries))
        return FALSE;
    if (!psk_language_is_english(job->reader->table, psk_substr_of(article->title),
                                 psk_substr_of(article->text), article->language))
        return TRUE;
    for (guint i = 0; i < entries->len && has_room_for_lead(job->reading); i++) {
        const PskConlluSentence *entry = entries->pdata[i];
        read_parsed(job, entry->sentence, i == 0 ? PSK_PASSAGE_TITLE : PSK_PASSAGE_LEAD);
    }
    return TRUE;
}

void psk_reader_read(const PskReader *reader, PskReaderScratch *scratch,
                     const PskDayContext *context, PskArticle *const *articles, guint n,
                     PskArena *arena, PskReading *readings)
{
    for (guint i = 0; i < n; i++) {
        const PskArticle *article = articles[i];
        readings[i] = (PskReading){
            .id = psk_arena_string(arena, article->id, -1),
            .outlet = psk_arena_string(arena, article->outlet, -1),
            .url = psk_arena_string(arena, article->url, -1),
            .published = article->published,
            .passages = psk_arena_array(arena, PskPassage, MOST_PASSAGES),
        };
        Job job = {reader, scratch, arena, {article->outlet, context->suffixes}, &readings[i]};
        if (!read_own_trees(&job, article))
            queue_article(&job, article);
        if (i == n - 1 || psk_queue_is_full(scratch))
            psk_queue_read(scratch, arena);
    }
}

void psk_reader_read_lines(const PskReader *reader, PskReaderScratch *scratch,
                           const char *const *lines, guint n, PskArena *arena, PskPassage *passages)
{
    for (guint i = 0; i < n; i++) {
        passages[i] = (PskPassage){.kind = PSK_PASSAGE_TITLE,
                                   .text = psk_detokenize(reader->table, lines[i], arena)};
        PskCleanText part = psk_clean_line(reader->table, passages[i].text);
        if (psk_language_is_english(reader->table, part.text, psk_substr_of(""), ""))
            psk_queue_add(scratch, &passages[i], part, psk_substr_of(""));
        if (i == n - 1 || psk_queue_is_full(scratch))
            psk_queue_read(scratch, arena);
    }
}

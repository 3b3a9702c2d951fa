#include "text/train/news.h"

#include "ingest/input.h"
#include "text/input.h"

enum { FEWEST_TOKENS = 5, MOST_TOKENS = 50, ITEMS_AT_ONCE = 100 };

static const float TRUSTED_WORD = 0.6F;
static const float TRUSTED_SENTENCE = 0.8F; /* the mean of its words */

typedef struct {
    PskArena *arena;
    GArray *items;
} Collector;

static gboolean take_article(PskArticle *taken, gpointer user_data, GError **error)
{
    g_autoptr(PskArticle) article = taken;
    Collector *collector = user_data;
    for (const char *const *mark = (const char *const[]){" - ", " | ", NULL}; *mark; mark++) {
        char *suffix = strstr(article->title, *mark);
        if (suffix)
            *suffix = '\0';
    }
    PskNewsItem item = {psk_arena_string(collector->arena, article->title, -1),
                        psk_arena_string(collector->arena, article->text, -1)};
    g_array_append_val(collector->items, item);
    return TRUE;
}

static int compare_items(gconstpointer first, gconstpointer second)
{
    const PskNewsItem *a = first;
    const PskNewsItem *b = second;
    int order = strcmp(a->title, b->title);
    return order ? order : strcmp(b->lead, a->lead);
}

GArray *psk_news_load(const char *const *paths, PskArena *arena, const PskTask *task,
                      GError **error)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(PskNewsItem));
    Collector collector = {arena, items};
    g_autoptr(PskSink) sink = psk_sink_new(NULL, task, take_article, &collector, error);
    guint n_files;
    if (!sink || (paths && !psk_input_read_paths(paths, sink, &n_files, error)))
        return NULL;
    g_array_sort(items, compare_items);
    PskNewsItem *all = (PskNewsItem *)items->data;
    guint kept = 0;
    for (guint i = 0; i < items->len; i++)
        if (kept == 0 || !*all[i].title || !g_str_equal(all[i].title, all[kept - 1].title))
            all[kept++] = all[i];
    return g_array_set_size(g_steal_pointer(&items), kept);
}

/* An empty sentence if the text is too short, too long, or in a case that tells nothing. */
static PskSentence *tokenize_if_useful(const PskTokenizer *tokenizer, const char *text, gssize size)
{
    PskSentence *sentence = psk_tokenizer_tokenize(tokenizer, text, size);
    guint n = sentence->n_tokens;
    const char *spellings[MOST_TOKENS] = {NULL};
    PskSetting settings[MOST_TOKENS];
    for (guint i = 0; i < MIN(n, MOST_TOKENS); i++)
        spellings[i] = sentence->tokens[i].form;
    if (n < FEWEST_TOKENS || n > MOST_TOKENS ||
        psk_find_settings(spellings, n, settings) != PSK_SETTING_PLAIN)
        sentence->n_tokens = 0;
    return sentence;
}

static PskSentence *tokenize_lead(const PskTokenizer *tokenizer, const char *lead)
{
    g_autoptr(GArray) spans = psk_tokenizer_split(tokenizer, lead);
    guint32 end = spans->len ? g_array_index(spans, PskSpan, 0).end : 0;
    gboolean is_whole = end > 1 && lead[end - 1] == '.' && lead[end - 2] != '.';
    return tokenize_if_useful(tokenizer, lead, is_whole ? end : 0);
}

/* A word that the lead has only as a verb, or only as a noun, is seldom the other in the title. */
static gboolean contradicts(const PskSentence *title, const PskSentence *lead)
{
    for (const PskToken *word = title->tokens; word < title->tokens + title->n_tokens; word++) {
        if (word->upos != PSK_UPOS_NOUN && word->upos != PSK_UPOS_VERB)
            continue;
        for (const PskToken *other = lead->tokens; other < lead->tokens + lead->n_tokens; other++)
            if (other->upos == (word->upos == PSK_UPOS_NOUN ? PSK_UPOS_VERB : PSK_UPOS_NOUN) &&
                g_str_equal(word->lemma, other->lemma))
                return TRUE;
    }
    return FALSE;
}

static void keep_if_trusted(const PskSentence *sentence, const float *confidences, PskArena *arena,
                            GArray *trees)
{
    float sum = 0;
    for (guint i = 0; i < sentence->n_tokens; i++) {
        if (sentence->tokens[i].head == PSK_NO_HEAD && confidences[i] < TRUSTED_SENTENCE)
            return;
        sum += confidences[i];
    }
    if (sum <= TRUSTED_SENTENCE * (float)sentence->n_tokens)
        return;
    PskExample tree = psk_example_from_sentence(arena, sentence);
    for (int i = 0; i < tree.length; i++)
        tree.words[i].is_doubtful = confidences[i] < TRUSTED_WORD;
    g_array_append_val(trees, tree);
}

void psk_news_label(const GArray *news, guint n, const PskTokenizer *tokenizer,
                    const PskParser *parser, const PskWorkshop *shop, GArray *titles, GArray *leads)
{
    g_autoptr(PskParserScratch) scratch = psk_parser_scratch_new(parser);
    PskSentence *sentences[2 * ITEMS_AT_ONCE];
    float *confidences[2 * ITEMS_AT_ONCE];
    for (guint i = 0; i < G_N_ELEMENTS(confidences); i++)
        confidences[i] = psk_arena_array(shop->arena, float, MOST_TOKENS);
    for (guint done = 0; done < n; done += ITEMS_AT_ONCE) {
        for (guint i = 0; i < G_N_ELEMENTS(sentences); i += 2) {
            const PskNewsItem *item =
                &g_array_index(news, PskNewsItem, g_rand_int_range(shop->random, 0, news->len));
            sentences[i] = tokenize_if_useful(tokenizer, item->title, -1);
            sentences[i + 1] = tokenize_lead(tokenizer, item->lead);
        }
        psk_parser_parse(scratch, sentences, G_N_ELEMENTS(sentences), confidences);
        for (guint i = 0; i < G_N_ELEMENTS(sentences); i += 2) {
            if (!contradicts(sentences[i], sentences[i + 1]))
                keep_if_trusted(sentences[i], confidences[i], shop->arena, titles);
            keep_if_trusted(sentences[i + 1], confidences[i + 1], shop->arena, leads);
            psk_sentence_free(sentences[i]);
            psk_sentence_free(sentences[i + 1]);
        }
    }
}

#include "text/train/trainer.h"

#include "base/data.h"
#include "base/error.h"
#include "text/conllu.h"
#include "text/train/epoch.h"
#include "text/train/exceptions.h"
#include "text/train/news.h"
#include "text/train/notation.h"
#include "text/train/optimizer.h"
#include "text/train/vocabulary.h"

enum { NEWS_ITEMS_PER_EPOCH = 18000, FEWEST_TAG_PAIRS = 3 };

static const double SELF_TRAINING_START = 0.2;

typedef struct {
    const PskParserTraining *training;
    const PskTask *task;
    PskArena *arena;
    GRand *random;
    PskWordNet *wordnet;
    PskTokenizer *tokenizer;
    GArray *treebank; /* of PskExample, as are the next two */
    GArray *headlines;
    GArray *layouts;
    GArray *news;
    PskParserModel *model;
} Trainer;

static void clear_trainer(Trainer *self)
{
    psk_arena_free(self->arena);
    g_rand_free(self->random);
    g_clear_pointer(&self->wordnet, psk_wordnet_free);
    g_clear_pointer(&self->tokenizer, psk_tokenizer_free);
    g_array_unref(self->treebank);
    g_array_unref(self->headlines);
    g_array_unref(self->layouts);
    g_clear_pointer(&self->news, g_array_unref);
    psk_parser_model_free(self->model);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trainer, clear_trainer)

static GArray *new_trees(void)
{
    return g_array_new(FALSE, FALSE, sizeof(PskExample));
}

static gboolean load_treebank(Trainer *self, const char *path, PskWordCorpus *corpus,
                              GError **error)
{
    g_autoptr(GPtrArray) entries = psk_conllu_load(path, error);
    if (!entries)
        return FALSE;
    guint before = self->treebank->len;
    for (guint i = 0; i < entries->len; i++) {
        const PskConlluSentence *entry = entries->pdata[i];
        psk_word_corpus_add(corpus, entry->sentence);
        if (entry->has_tree && entry->sentence->n_tokens <= PSK_PARSER_MOST_TOKENS) {
            PskExample tree = psk_example_from_sentence(self->arena, entry->sentence);
            g_array_append_val(self->treebank, tree);
        }
    }
    return self->treebank->len > before ||
           psk_fail(error, PSK_ERROR_INPUT, "%s: no sentence has a tree", path);
}

static gboolean load_notation(Trainer *self, const char *name, GArray *trees, GError **error)
{
    g_autofree char *path = psk_data_dup_path(name);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;
    if (psk_notation_parse(text, self->treebank, self->wordnet, self->arena, trees, error))
        return TRUE;
    g_prefix_error(error, "%s: ", path);
    return FALSE;
}

static void add_text(Trainer *self, const char *text, PskWordCorpus *corpus)
{
    g_autoptr(GArray) spans = psk_tokenizer_split(self->tokenizer, text);
    for (guint i = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        g_autoptr(PskSentence) sentence =
            psk_tokenizer_tokenize(self->tokenizer, text + span.start, psk_span_length(span));
        psk_word_corpus_add(corpus, sentence);
    }
}

static void find_xpos_sets(Trainer *self)
{
    guint counts[PSK_N_UPOS][PSK_N_XPOS] = {{0}};
    for (guint i = 0; i < self->treebank->len; i++) {
        PskExample tree = g_array_index(self->treebank, PskExample, i);
        for (const PskWord *word = tree.words; word < tree.words + tree.length; word++)
            if (++counts[word->upos][word->xpos] == FEWEST_TAG_PAIRS)
                self->model->xpos_sets[word->upos] |= G_GUINT64_CONSTANT(1) << word->xpos;
    }
}

/* Reads the inputs, and sets all of the model but its weights. */
static gboolean prepare(Trainer *self, GError **error)
{
    g_autoptr(PskWordCorpus) corpus = psk_word_corpus_new();
    if (!(self->wordnet = psk_wordnet_load(error)) || !(self->tokenizer = psk_tokenizer_new(error)))
        return FALSE;
    for (const char *const *path = self->training->treebanks; *path; path++)
        if (!load_treebank(self, *path, corpus, error))
            return FALSE;
    if (!load_notation(self, "training/headlines.txt", self->headlines, error) ||
        !load_notation(self, "training/layouts.txt", self->layouts, error) ||
        !(self->news = psk_news_load(self->training->news, self->arena, self->task, error)) ||
        !psk_task_report(self->task, "Learning word vectors", 0, 0, error))
        return FALSE;
    for (guint i = 0; i < self->news->len; i++) {
        add_text(self, g_array_index(self->news, PskNewsItem, i).title, corpus);
        add_text(self, g_array_index(self->news, PskNewsItem, i).lead, corpus);
    }
    g_array_unref(self->model->lexemes);
    self->model->lexemes = psk_word_corpus_make_lexemes(corpus, self->wordnet, self->random);
    g_free(self->model->lemmas);
    self->model->lemmas = psk_find_lemma_exceptions(self->treebank, self->wordnet);
    find_xpos_sets(self);
    return TRUE;
}

/* `teacher` is NULL in the first epoch. Returns the loss. */
static double run_epoch(Trainer *self, PskOptimizer *optimizer, guint epoch,
                        const PskParser *teacher)
{
    double start = (double)epoch / self->training->epochs;
    g_autoptr(PskArena) arena = psk_arena_new();
    PskWorkshop shop = {arena, self->random};
    g_autoptr(GArray) titles = new_trees();
    g_autoptr(GArray) leads = new_trees();
    if (start >= SELF_TRAINING_START)
        psk_news_label(self->news, MIN(NEWS_ITEMS_PER_EPOCH, self->news->len), self->tokenizer,
                       teacher, &shop, titles, leads);
    PskEpochSources sources = {self->treebank, self->headlines, self->layouts, titles, leads};
    g_autoptr(GArray) trees = psk_epoch_draw(&sources, &shop);
    return psk_optimizer_learn(optimizer, trees, start, (epoch + 1.0) / self->training->epochs);
}

gboolean psk_parser_train(const PskParserTraining *training, const char *path, const PskTask *task,
                          GError **error)
{
    g_auto(Trainer) self = {training,
                            task,
                            psk_arena_new(),
                            g_rand_new_with_seed(training->seed),
                            .treebank = new_trees(),
                            .headlines = new_trees(),
                            .layouts = new_trees(),
                            .model = psk_parser_model_new()};
    if (!prepare(&self, error))
        return FALSE;
    g_autoptr(PskOptimizer) optimizer =
        psk_optimizer_new(self.model->lexemes, self.wordnet, self.random);
    g_autoptr(PskParser) parser = NULL;
    for (guint epoch = 0; epoch < training->epochs; epoch++) {
        if (!psk_task_check(task, error))
            return FALSE;
        double loss = run_epoch(&self, optimizer, epoch, parser);
        psk_optimizer_export(optimizer, self.model);
        g_clear_pointer(&parser, psk_parser_free);
        if (!psk_parser_model_save(self.model, path, error) ||
            !(parser = psk_parser_load(path, error)))
            return FALSE;
        if (training->after_epoch)
            training->after_epoch(epoch + 1, loss, parser, training->user_data);
    }
    return TRUE;
}

#include "text/train/vocabulary.h"

#include "base/hash.h"
#include "base/order.h"
#include "text/input.h"

enum {
    FEWEST_OCCURRENCES = 4,
    MOST_WORDS = 60000,
    N_CONTEXTS = 12000, /* rarer words are all one context: the last */
    REACH = 2,
    N_NEGATIVES = 4,
    N_PASSES = 6,
    N_NOISE = 1 << 20,
    LANES = 8,
};

static const float FIRST_RATE = 0.05F;
static const double COMMON_SHARE = 2e-4;   /* words above it are thinned out */
static const float COMPONENT_SIZE = 0.42F; /* root mean square, in a finished vector */

typedef struct {
    char *key;
    guint count;
    guint plain_count; /* where no capital is required */
    guint capital_count;
    guint rank;
} Entry;

typedef float Vector[PSK_VECTOR_SIZE];

struct PskWordCorpus {
    GHashTable *entries;
    GHashTable *seen; /* hashes of sentences */
    GPtrArray *ranked;
    GPtrArray *text; /* every word's entry, with REACH of `gap` around each sentence */
    Entry *gap;
};

typedef struct {
    Vector *vectors;
    Vector *contexts; /* for each place in the window */
    guint16 *noise;   /* contexts, as often as each is to be a negative sample */
    guint next_noise;
} SkipGram;

static void free_entry(gpointer entry)
{
    g_free(((Entry *)entry)->key);
    g_free(entry);
}

static Entry *add_word(PskWordCorpus *self, const char *key)
{
    Entry *entry = g_hash_table_lookup(self->entries, key);
    if (!entry) {
        entry = g_new0(Entry, 1);
        entry->key = g_strdup(key);
        g_hash_table_insert(self->entries, entry->key, entry);
        g_ptr_array_add(self->ranked, entry);
    }
    entry->count++;
    g_ptr_array_add(self->text, entry);
    return entry;
}

static void add_gap(PskWordCorpus *self)
{
    for (int i = 0; i < REACH; i++)
        self->gap = add_word(self, "");
}

PskWordCorpus *psk_word_corpus_new(void)
{
    PskWordCorpus *self = g_new0(PskWordCorpus, 1);
    *self = (PskWordCorpus){g_hash_table_new(g_str_hash, g_str_equal),
                            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                            g_ptr_array_new_with_free_func(free_entry), g_ptr_array_new()};
    add_gap(self);
    return self;
}

void psk_word_corpus_free(PskWordCorpus *corpus)
{
    g_hash_table_unref(corpus->entries);
    g_hash_table_unref(corpus->seen);
    g_ptr_array_unref(corpus->ranked);
    g_ptr_array_unref(corpus->text);
    g_free(corpus);
}

void psk_word_corpus_add(PskWordCorpus *corpus, const PskSentence *sentence)
{
    guint64 hash = psk_hash_string(sentence->text);
    if (!g_hash_table_add(corpus->seen, g_memdup2(&hash, sizeof hash)))
        return;
    g_autofree const char **spellings = g_new(const char *, sentence->n_tokens);
    g_autofree PskSetting *settings = g_new(PskSetting, sentence->n_tokens);
    for (guint i = 0; i < sentence->n_tokens; i++)
        spellings[i] = psk_get_spelling(sentence, i);
    psk_find_settings(spellings, sentence->n_tokens, settings);
    for (guint i = 0; i < sentence->n_tokens; i++) {
        PskSpellingKey key = psk_spelling_key(spellings[i]);
        Entry *entry = add_word(corpus, key.text);
        if (settings[i] == PSK_SETTING_PLAIN) {
            entry->plain_count++;
            entry->capital_count += g_unichar_isupper(g_utf8_get_char(spellings[i]));
        }
    }
    add_gap(corpus);
}

static int compare_commonest_first(gconstpointer first, gconstpointer second)
{
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    return a->count != b->count ? PSK_COMPARE(b->count, a->count) : strcmp(a->key, b->key);
}

/* Returns how many words are common enough to keep. */
static guint rank_words(PskWordCorpus *self)
{
    g_ptr_array_sort(self->ranked, compare_commonest_first);
    guint kept = 0;
    for (guint i = 0; i < self->ranked->len; i++) {
        Entry *entry = self->ranked->pdata[i];
        entry->rank = i;
        kept += entry->count >= FEWEST_OCCURRENCES && i < MOST_WORDS;
    }
    return kept;
}

static guint16 *draw_noise(const PskWordCorpus *self, GRand *random)
{
    guint16 *noise = g_new(guint16, N_NOISE);
    for (guint i = 0; i < N_NOISE;) {
        const Entry *entry = self->text->pdata[g_rand_int_range(random, 0, (int)self->text->len)];
        /* Gives each word its count to the power of 3/4, from a count of 100 up. */
        if (g_rand_double(random) < sqrt(sqrt(100.0 / entry->count)))
            noise[i++] = MIN(entry->rank, N_CONTEXTS - 1);
    }
    return noise;
}

PSK_VECTORIZED static void learn_pair(const float *restrict vector, float *restrict context,
                                      float *restrict change, float truth, float rate)
{
    float sums[LANES] = {0};
    for (int i = 0; i < PSK_VECTOR_SIZE; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += vector[i + lane] * context[i + lane];
    float score =
        ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
    float step = rate * (truth - 0.5F - 0.5F * psk_squash(0.5F * score));
    for (int i = 0; i < PSK_VECTOR_SIZE; i++) {
        change[i] += step * context[i];
        context[i] += step * vector[i];
    }
}

static void learn_word(SkipGram *model, Entry *const *word, float rate)
{
    float *vector = model->vectors[(*word)->rank];
    Vector change = {0};
    for (int place = 0; place < 2 * REACH; place++) {
        Vector *contexts = model->contexts + place * N_CONTEXTS;
        guint right = MIN(word[place - REACH + (place >= REACH)]->rank, N_CONTEXTS - 1);
        learn_pair(vector, contexts[right], change, 1, rate);
        for (int i = 0; i < N_NEGATIVES; i++)
            learn_pair(vector, contexts[model->noise[model->next_noise++ % N_NOISE]], change, 0,
                       rate);
    }
    for (int i = 0; i < PSK_VECTOR_SIZE; i++)
        vector[i] += change[i];
}

static Vector *learn_vectors(const PskWordCorpus *self, guint n_words, GRand *random)
{
    SkipGram model = {g_new(Vector, n_words), g_new0(Vector, 2 * REACH * N_CONTEXTS),
                      draw_noise(self, random)};
    for (guint word = 0; word < n_words; word++)
        for (int i = 0; i < PSK_VECTOR_SIZE; i++)
            model.vectors[word][i] = (float)g_rand_double_range(random, -0.05, 0.05);
    Entry *const *text = (Entry *const *)self->text->pdata;
    double length = self->text->len;
    for (int pass = 0; pass < N_PASSES; pass++) {
        for (guint i = 0; i < self->text->len; i++) {
            if (text[i] == self->gap || text[i]->rank >= n_words ||
                g_rand_double(random) > sqrt(COMMON_SHARE * length / text[i]->count))
                continue;
            learn_word(&model, text + i, FIRST_RATE * (float)(1 - (pass + i / length) / N_PASSES));
        }
    }
    g_free(model.contexts);
    g_free(model.noise);
    return model.vectors;
}

/* Centres the vector, and gives it the length that all have. */
static void store_vector(PskLexeme *lexeme, const Vector vector, const Vector mean)
{
    float square = 1e-9F;
    for (int i = 0; i < PSK_VECTOR_SIZE; i++)
        square += (vector[i] - mean[i]) * (vector[i] - mean[i]) / PSK_VECTOR_SIZE;
    for (int i = 0; i < PSK_VECTOR_SIZE; i++) {
        float value = (vector[i] - mean[i]) * COMPONENT_SIZE / sqrtf(square);
        lexeme->vector[i] = (gint8)lrintf(psk_clamp(value, -1, 1) * PSK_VECTOR_UNIT);
    }
}

static guint8 find_capital_rate(const Entry *entry)
{
    static const double limits[PSK_N_CAPITAL_RATES - 2] = {0.08, 0.3, 0.7, 0.95};
    guint8 rate = entry->plain_count > 0;
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++)
        rate += entry->capital_count > limits[i] * entry->plain_count;
    return rate;
}

static int compare_hashes(gconstpointer first, gconstpointer second)
{
    guint64 a = ((const PskLexeme *)first)->hash;
    guint64 b = ((const PskLexeme *)second)->hash;
    return PSK_COMPARE(a, b);
}

GArray *psk_word_corpus_make_lexemes(PskWordCorpus *corpus, const PskWordNet *wordnet,
                                     GRand *random)
{
    guint n_words = rank_words(corpus);
    g_autofree Vector *vectors = learn_vectors(corpus, n_words, random);
    Vector mean = {0};
    for (guint word = 0; word < n_words; word++)
        for (int i = 0; i < PSK_VECTOR_SIZE; i++)
            mean[i] += vectors[word][i] / (float)n_words;
    GArray *lexemes = g_array_sized_new(FALSE, TRUE, sizeof(PskLexeme), n_words);
    for (guint word = 0; word < n_words; word++) {
        const Entry *entry = corpus->ranked->pdata[word];
        PskLexeme lexeme = {psk_hash_string(entry->key), psk_find_word_uses(wordnet, entry->key),
                            find_capital_rate(entry)};
        store_vector(&lexeme, vectors[word], mean);
        g_array_append_val(lexemes, lexeme);
    }
    g_array_sort(lexemes, compare_hashes);
    return lexemes;
}

#include "text/word-cache.h"

#include "base/huge.h"

enum { MOST = PSK_PARSER_MOST_TOKENS, CACHE_SIZE = 1 << 16, CACHE_LINE = 64 };

/* A word is common from this many uses. Keeping more projections gains little, since they must then
 * be fetched from memory. */
enum { COMMON_USES = 16, MOST_COMMON_WORDS = 2048 };

/* A word takes over the slot that its hash gives it or, if a common word holds that, its twin. */
typedef struct {
    guint64 hash;
    guint32 n_uses;
    guint32 projection; /* from 1, or 0 for a word that is not common */
} Slot;

typedef struct {
    guint64 hash;
    char lemma[24]; /* empty where it is the form itself */
} CachedLemma;

struct PskWordCache {
    PskProjection projections[MOST_COMMON_WORDS];
    guint8 inputs[CACHE_SIZE][PSK_INPUT_SIZE];
    Slot slots[CACHE_SIZE];
    CachedLemma lemmas[CACHE_SIZE];
    guint n_projections;
    const PskParserModel *model;
    const PskEncoder *encoder;
    const PskWordNet *wordnet;
    const PskLemmatizer *lemmatizer;
};

void psk_find_word_keys(const PskSentence *sentence, guint first, guint n, PskWordKey *keys)
{
    const char *spellings[MOST] = {NULL};
    PskSetting settings[MOST];
    for (guint i = 0; i < n; i++)
        spellings[i] = psk_get_spelling(sentence, first + i);
    psk_find_settings(spellings, n, settings);
    for (guint i = 0; i < n; i++)
        keys[i] = (PskWordKey){spellings[i], psk_hash_string(spellings[i]), settings[i]};
}

PskWordCache *psk_word_cache_new(const PskParserModel *model, const PskEncoder *encoder,
                                 const PskWordNet *wordnet, const PskLemmatizer *lemmatizer)
{
    PskWordCache *cache = psk_huge_alloc0(sizeof *cache);
    cache->model = model;
    cache->encoder = encoder;
    cache->wordnet = wordnet;
    cache->lemmatizer = lemmatizer;
    return cache;
}

void psk_word_cache_free(PskWordCache *cache)
{
    g_aligned_free(cache);
}

static void make_input(const PskWordCache *cache, const PskWordKey *key, guint8 *levels)
{
    PskWordFeatures features = psk_find_features(cache->model->lexemes, cache->wordnet,
                                                 key->spelling, key->setting, FALSE);
    for (int feature = 0; feature < PSK_N_WORD_FEATURES; feature++)
        __builtin_prefetch(cache->model->embeddings[features.embeddings[feature]]);
    gint16 sums[PSK_EMBEDDING_SIZE] = {0};
    for (int feature = 0; feature < PSK_N_WORD_FEATURES; feature++) {
        const gint8 *row = cache->model->embeddings[features.embeddings[feature]];
        for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
            sums[i] += row[i];
    }
    float embedding[PSK_EMBEDDING_SIZE];
    for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
        embedding[i] = (float)sums[i] / PSK_EMBEDDING_UNIT;
    float input[PSK_INPUT_SIZE];
    psk_make_input(features.lexeme, embedding, input);
    psk_quantize(input, PSK_INPUT_SIZE, -1, levels);
}

static gsize find_slot(const PskWordCache *cache, guint64 hash)
{
    const Slot *slot = &cache->slots[hash % CACHE_SIZE];
    return (hash % CACHE_SIZE) ^ (slot->projection && slot->hash != hash);
}

/* NULL unless the word is common. Then it writes the word's input instead. */
static const PskProjection *find_projection(PskWordCache *cache, const PskWordKey *key,
                                            guint64 hash, guint8 *input)
{
    gsize index = find_slot(cache, hash);
    Slot *slot = &cache->slots[index];
    if (slot->projection && slot->hash == hash)
        return &cache->projections[slot->projection - 1];
    if (slot->projection) {
        make_input(cache, key, input);
        return NULL;
    }
    if (slot->hash != hash) {
        make_input(cache, key, cache->inputs[index]);
        *slot = (Slot){hash};
    }
    if (++slot->n_uses < COMMON_USES || cache->n_projections == MOST_COMMON_WORDS) {
        memcpy(input, cache->inputs[index], PSK_INPUT_SIZE);
        return NULL;
    }
    PskProjection *projection = &cache->projections[cache->n_projections++];
    slot->projection = cache->n_projections;
    psk_encoder_project(cache->encoder, cache->inputs[index], projection);
    return projection;
}

void psk_word_cache_fill_inputs(PskWordCache *cache, const PskWordKey *const *keys, guint n,
                                PskActivations *rows)
{
    guint64 hashes[PSK_ENCODER_MOST_ROWS];
    for (guint row = 0; row < n; row++) {
        hashes[row] = psk_word_key_hash(keys[row]);
        __builtin_prefetch(&cache->slots[hashes[row] % CACHE_SIZE]);
    }
    for (guint row = 0; row < n; row++) {
        gsize index = find_slot(cache, hashes[row]);
        const guint8 *input = cache->inputs[cache->slots[index].projection ? 0 : index];
        __builtin_prefetch(input);
        __builtin_prefetch(input + CACHE_LINE);
    }
    rows->n_inputs = 0;
    for (guint row = 0; row < n; row++) {
        const PskProjection *kept =
            find_projection(cache, keys[row], hashes[row], rows->inputs[rows->n_inputs]);
        rows->projections[row] = kept ? kept : &rows->fresh[rows->n_inputs++];
    }
}

static void set_lemma(PskWordCache *cache, PskSentence *sentence, PskToken *token, guint64 hash)
{
    token->lemma = token->form;
    if (token->upos == PSK_UPOS_PROPN || token->upos == PSK_UPOS_PUNCT)
        return;
    CachedLemma *slot = &cache->lemmas[hash % CACHE_SIZE];
    g_autofree char *found = NULL;
    const char *lemma = slot->lemma;
    if (slot->hash != hash) {
        found = psk_lemmatizer_dup_lemma(cache->lemmatizer, token->form, token->xpos);
        lemma = g_str_equal(found, token->form) ? "" : found;
        gboolean fits = g_strlcpy(slot->lemma, lemma, sizeof slot->lemma) < sizeof slot->lemma;
        slot->hash = fits ? hash : 0;
    }
    if (*lemma)
        token->lemma = psk_sentence_keep_string(sentence, lemma, -1);
}

void psk_word_cache_set_lemmas(PskWordCache *cache, PskSentence *sentence, guint first, guint n,
                               const PskWordKey *keys)
{
    PskToken *tokens = sentence->tokens + first;
    guint64 hashes[MOST];
    for (guint i = 0; i < n; i++) {
        guint64 form = keys[i].spelling == tokens[i].form ? keys[i].spelling_hash
                                                          : psk_hash_string(tokens[i].form);
        hashes[i] = psk_hash_join(form, tokens[i].xpos);
        __builtin_prefetch(&cache->lemmas[hashes[i] % CACHE_SIZE]);
    }
    for (guint i = 0; i < n; i++)
        set_lemma(cache, sentence, &tokens[i], hashes[i]);
}

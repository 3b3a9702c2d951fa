#include "text/word-cache.h"

#include "base/hash.h"
#include "base/huge.h"
#include "text/input.h"
#include "text/network.h"
#include "text/quantized.h"

enum { MOST = PSK_PARSER_MOST_TOKENS, CACHE_SIZE = 1 << 16 };

typedef struct {
    guint64 hash;
    guint8 input[PSK_INPUT_SIZE];
} CachedInput;

typedef struct {
    guint64 hash;
    char lemma[24];
} CachedLemma;

struct PskWordCache {
    const PskParserModel *model;
    const PskWordNet *wordnet;
    const PskLemmatizer *lemmatizer;
    CachedInput inputs[CACHE_SIZE];
    _Alignas(sizeof(CachedLemma)) CachedLemma lemmas[CACHE_SIZE];
};

PskWordCache *psk_word_cache_new(const PskParserModel *model, const PskWordNet *wordnet,
                                 const PskLemmatizer *lemmatizer)
{
    PskWordCache *cache = psk_huge_alloc0(sizeof *cache);
    cache->model = model;
    cache->wordnet = wordnet;
    cache->lemmatizer = lemmatizer;
    return cache;
}

void psk_word_cache_free(PskWordCache *cache)
{
    g_aligned_free(cache);
}

static const guint8 *get_input(PskWordCache *cache, const char *spelling, PskSetting setting,
                               guint64 hash)
{
    CachedInput *slot = &cache->inputs[hash % CACHE_SIZE];
    if (slot->hash == hash)
        return slot->input;
    PskWordFeatures features =
        psk_find_features(cache->model->lexemes, cache->wordnet, spelling, setting, FALSE);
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
    psk_quantize(input, PSK_INPUT_SIZE, -1, slot->input);
    slot->hash = hash;
    return slot->input;
}

void psk_word_cache_fill_inputs(PskWordCache *cache, const PskSentence *sentence, guint first,
                                guint n, guint8 *const *inputs)
{
    const char *spellings[MOST] = {NULL};
    PskSetting settings[MOST];
    guint64 hashes[MOST];
    for (guint i = 0; i < n; i++)
        spellings[i] = psk_get_spelling(sentence, first + i);
    psk_find_settings(spellings, n, settings);
    for (guint i = 0; i < n; i++) {
        hashes[i] = psk_hash_join(psk_hash_string(spellings[i]), settings[i]);
        const CachedInput *slot = &cache->inputs[hashes[i] % CACHE_SIZE];
        __builtin_prefetch(&slot->hash);
        __builtin_prefetch(&slot->input[PSK_INPUT_SIZE / 2]);
        __builtin_prefetch(&slot->input[PSK_INPUT_SIZE - 1]);
    }
    for (guint i = 0; i < n; i++)
        memcpy(inputs[i], get_input(cache, spellings[i], settings[i], hashes[i]), PSK_INPUT_SIZE);
}

static void set_lemma(PskWordCache *cache, PskSentence *sentence, PskToken *token, guint64 hash)
{
    token->lemma = token->form;
    if (token->upos == PSK_UPOS_PROPN || token->upos == PSK_UPOS_PUNCT)
        return;
    CachedLemma *slot = &cache->lemmas[hash % CACHE_SIZE];
    g_autofree char *found = NULL;
    if (slot->hash != hash) {
        found = psk_lemmatizer_dup_lemma(cache->lemmatizer, token->form, token->xpos);
        gboolean fits = g_strlcpy(slot->lemma, found, sizeof slot->lemma) < sizeof slot->lemma;
        slot->hash = fits ? hash : 0;
    }
    const char *lemma = found ? found : slot->lemma;
    if (!g_str_equal(lemma, token->form))
        token->lemma = g_string_chunk_insert(sentence->strings, lemma);
}

void psk_word_cache_set_lemmas(PskWordCache *cache, PskSentence *sentence, guint first, guint n)
{
    PskToken *tokens = sentence->tokens + first;
    guint64 hashes[MOST];
    for (guint i = 0; i < n; i++) {
        hashes[i] = psk_hash_join(psk_hash_string(tokens[i].form), tokens[i].xpos);
        __builtin_prefetch(&cache->lemmas[hashes[i] % CACHE_SIZE]);
    }
    for (guint i = 0; i < n; i++)
        set_lemma(cache, sentence, &tokens[i], hashes[i]);
}

/* Keeps what is slow to work out for a word: the network's input and the lemma of recent words, and
 * the projection of the first few thousand that prove common. One thread uses a cache at a time. */
#pragma once

#include "base/hash.h"
#include "text/encoder.h"
#include "text/input.h"
#include "text/lemmatizer.h"
#include "text/model.h"

typedef struct PskWordCache PskWordCache;

/* All that the network is told of a token. */
typedef struct {
    const char *spelling;
    guint64 spelling_hash;
    PskSetting setting;
} PskWordKey;

static inline guint64 psk_word_key_hash(const PskWordKey *key)
{
    return psk_hash_join(key->spelling_hash, key->setting);
}

/* Sets the keys of `n` tokens from `first`. `n` is 1 to PSK_PARSER_MOST_TOKENS. */
void psk_find_word_keys(const PskSentence *sentence, guint first, guint n, PskWordKey *keys);

/* The arguments must outlive the result. */
PskWordCache *psk_word_cache_new(const PskParserModel *model, const PskEncoder *encoder,
                                 const PskWordNet *wordnet, const PskLemmatizer *lemmatizer);
void psk_word_cache_free(PskWordCache *cache);

/* Sets the `projections` and `inputs` of `n` rows, given each row's key. */
void psk_word_cache_fill_inputs(PskWordCache *cache, const PskWordKey *const *keys, guint n,
                                PskActivations *rows);

/* Sets the lemmas of such a run of tokens, from their forms and tags. */
void psk_word_cache_set_lemmas(PskWordCache *cache, PskSentence *sentence, guint first, guint n,
                               const PskWordKey *keys);

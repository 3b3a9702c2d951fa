/* Keeps the network's input and the lemma of recent words, which are slow to work out. A word
 * takes over the one slot that its hash gives it. One thread uses a cache at a time. */
#pragma once

#include "text/lemmatizer.h"
#include "text/model.h"

typedef struct PskWordCache PskWordCache;

/* The arguments must outlive the result. */
PskWordCache *psk_word_cache_new(const PskParserModel *model, const PskWordNet *wordnet,
                                 const PskLemmatizer *lemmatizer);
void psk_word_cache_free(PskWordCache *cache);

/* Writes the inputs of `n` tokens from `first`, as levels. `n` is 1 to PSK_PARSER_MOST_TOKENS. */
void psk_word_cache_fill_inputs(PskWordCache *cache, const PskSentence *sentence, guint first,
                                guint n, guint8 *const *inputs);

/* Sets the lemmas of such a run of tokens, from their forms and tags. */
void psk_word_cache_set_lemmas(PskWordCache *cache, PskSentence *sentence, guint first, guint n);

/* Makes the lexemes (word vectors and capital rates) from plain sentences.
 *
 * Vectors come from skip-gram with negative sampling, with separate output weights for each of the
 * two words on either side (the "structured" skip-gram), which groups words by their grammar. */
#pragma once

#include "text/lexeme.h"

typedef struct PskWordCorpus PskWordCorpus;

PskWordCorpus *psk_word_corpus_new(void);
void psk_word_corpus_free(PskWordCorpus *corpus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskWordCorpus, psk_word_corpus_free)

/* A sentence that has been added before is passed over. */
void psk_word_corpus_add(PskWordCorpus *corpus, const PskSentence *sentence);

GArray *psk_word_corpus_make_lexemes(PskWordCorpus *corpus, const PskWordNet *wordnet,
                                     GRand *random);

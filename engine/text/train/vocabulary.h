/* Makes the lexicon from plain sentences.
 *
 * Vectors come from skip-gram with negative sampling, with separate output weights for each of the
 * two words on either side (the "structured" skip-gram), which groups words by their grammar. */
#pragma once

#include "text/lexeme.h"

typedef struct PskVocabulary PskVocabulary;

PskVocabulary *psk_vocabulary_new(void);
void psk_vocabulary_free(PskVocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskVocabulary, psk_vocabulary_free)

/* A sentence that has been added before is passed over. */
void psk_vocabulary_add(PskVocabulary *vocabulary, const PskSentence *sentence);

GArray *psk_vocabulary_make_lexicon(PskVocabulary *vocabulary, const PskWordNet *wordnet,
                                    GRand *random);

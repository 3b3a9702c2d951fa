#pragma once

#include "text/wordnet.h"

/* The lemmatizer's exceptions, from an array of PskExample: each word whose usual lemma, given its
 * XPOS, is not what the rules make of it. */
char *psk_find_lemma_exceptions(const GArray *treebank, const PskWordNet *wordnet);

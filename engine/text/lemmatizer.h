/* A word's lemma from its form and its tags.
 *
 * The model's exceptions come first: what the treebanks say where the rules say otherwise, such as
 * "n't" and "me". An inflected word then gets its commonest base form in WordNet, or else loses
 * its ending by the rules of English spelling. */
#pragma once

#include "text/sentence.h"
#include "text/wordnet.h"

typedef struct PskLemmatizer PskLemmatizer;

/* `exceptions` is lines of "KEY XPOS LEMMA". `wordnet` must outlive the result. */
PskLemmatizer *psk_lemmatizer_new(const PskWordNet *wordnet, const char *exceptions);
void psk_lemmatizer_free(PskLemmatizer *lemmatizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLemmatizer, psk_lemmatizer_free)

/* In lower case. */
char *psk_lemmatizer_dup_lemma(const PskLemmatizer *lemmatizer, const char *form, PskXpos xpos);

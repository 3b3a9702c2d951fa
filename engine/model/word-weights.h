/* What a word adds to a pair's score when only one of the two templates has it.
 *
 * Such a word as "up" or "new" changes little, while "say" or "after" mostly marks another fact or
 * a misread sentence. The pair's features cannot tell them apart, since none names a word. */
#pragma once

#include <glib.h>

/* A word to a float. Read-only once it is filled. */
typedef GHashTable PskWordWeights;

PskWordWeights *psk_word_weights_new(void);
void psk_word_weights_set(PskWordWeights *weights, const char *word, float weight);

/* The sum over psk_list_unshared_words(). */
double psk_word_weights_score(PskWordWeights *weights, const char *first, const char *second);

/* Appends a line "word WORD WEIGHT" for each, in alphabetical order. */
void psk_word_weights_format(PskWordWeights *weights, GString *text);

/* The words of small letters, hyphens and apostrophes that just one of two templates has. */
GPtrArray *psk_list_unshared_words(const char *first, const char *second);

/* An inverted index from the words of a result's templates and heads to its pairs, so that a
 * look-up reads only the pairs that it may show. */
#pragma once

#include "store/records.h"

/* Words are indexed by so many of their first bytes, so that the start of one finds it too. */
enum { PSK_INDEXED_BYTES = 3 };

typedef struct PskPairWords PskPairWords;

PskPairWords *psk_pair_words_new(void);
void psk_pair_words_free(PskPairWords *words);

/* Pairs must come in the order of their ranks. */
void psk_pair_words_add(PskPairWords *words, const PskPair *pair);

/* Gives the rows of the table pair_words one by one: start `cursor` at 0, and call until NULL. */
const GString *psk_pair_words_next(const PskPairWords *words, gsize *cursor, guint64 *key);

/* Appends to an array of guint the ranks of the pairs that have a word which is indexed as
 * this one is. */
gboolean psk_result_find_word(const PskResult *result, const char *word, GArray *ranks,
                              GError **error);

/* Passages that wait to be parsed together, which is faster than one by one. */
#pragma once

#include "extract/clean.h"
#include "extract/extractor.h"
#include "text/parser.h"
#include "text/tokenizer.h"

typedef struct PskBatch PskBatch;

/* It borrows all four. */
PskBatch *psk_batch_new(const PskTokenizer *tokenizer, const PskParser *parser,
                        const PskLexicon *lexicon, const PskConfidence *confidence);
void psk_batch_free(PskBatch *batch);

/* `part` is a slice of the passage's text. The passage must stay where it is until it is filled. */
void psk_batch_add(PskBatch *batch, PskPassage *passage, PskCleanText part);

/* Fills a passage at once from a tree that was made elsewhere. Its text is `part`, which is a slice
 * of the sentence's; words outside it are left out. */
void psk_batch_read_parsed(PskBatch *batch, PskPassage *passage, const PskSentence *sentence,
                           PskCleanText part, PskArena *arena);

gboolean psk_batch_is_full(const PskBatch *batch);

/* Fills every passage that was added, and empties the batch. */
void psk_batch_read(PskBatch *batch, PskArena *arena);

/* Passages that wait to be parsed together, which is faster than one by one. */
#pragma once

#include "extract/clean.h"
#include "extract/extractor.h"
#include "text/parser.h"
#include "text/tokenizer.h"

typedef struct PskParseQueue PskParseQueue;

/* It borrows its arguments. */
PskParseQueue *psk_queue_new(const PskTokenizer *tokenizer, const PskParser *parser,
                             const PskWordTable *table, const PskEventNouns *nouns,
                             const PskConfidence *confidence);
void psk_queue_free(PskParseQueue *queue);

/* `part` is a substring of the passage's text. The passage must stay where it is until it is
 * filled. `lead` is the text under a title, and may be empty. */
void psk_queue_add(PskParseQueue *queue, PskPassage *passage, PskCleanText part, PskSubstr lead);

/* Fills a passage at once from a tree that was made elsewhere. Its text is `part`, which is a text
 * of the sentence's; words outside it are left out. */
void psk_queue_read_parsed(PskParseQueue *queue, PskPassage *passage, const PskSentence *sentence,
                           PskCleanText part, PskArena *arena);

gboolean psk_queue_is_full(const PskParseQueue *queue);

/* Fills every passage that was added, and empties the queue. */
void psk_queue_read(PskParseQueue *queue, PskArena *arena);

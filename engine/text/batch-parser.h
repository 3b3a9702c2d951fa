/* Takes a batch of sentences through the network, and decides their trees and tags. */
#pragma once

#include "text/tree-cache.h"
#include "text/word-cache.h"

/* A sentence, or a piece of a very long one. */
typedef struct {
    const PskWordKey *keys;
    int length; /* 1 to PSK_PARSER_MOST_TOKENS */
    gboolean wants_confidences;
    PskParsedWord *words; /* the result */
} PskPiece;

typedef struct PskBatchParser PskBatchParser;

/* The arguments must outlive the result, which one thread uses at a time. */
PskBatchParser *psk_batch_parser_new(const PskKernel *kernel, const PskParserModel *model,
                                     const PskEncoder *encoder, PskWordCache *cache);
void psk_batch_parser_free(PskBatchParser *parser);

/* Parses as many of the pieces as fit in a batch, and returns how many. They come longest first. */
guint psk_batch_parser_parse(PskBatchParser *parser, const PskPiece *const *pieces,
                             guint available);

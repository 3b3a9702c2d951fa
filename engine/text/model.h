/* Everything that the parser has learned, and its file.
 *
 * The file is little-endian and holds only integers and text, so no value in it can upset the
 * arithmetic. In order: "PSKPARSE", the version (32 bits), the number of words (32), the length of
 * the lemmas (32), the XPOS sets (64 each), the weights (16 each, in 4096ths), the embeddings, the
 * words (hash, classes, capital rate, vector), the lemmas, and a hash (64) of all that. */
#pragma once

#include "text/lexeme.h"

enum { PSK_N_EMBEDDINGS = 1 << 16, PSK_EMBEDDING_UNIT = 64 };

typedef struct {
    PskNetworkWeights weights;
    gint8 embeddings[PSK_N_EMBEDDINGS][PSK_EMBEDDING_SIZE]; /* indexed by a feature's hash */
    guint64 xpos_sets[PSK_N_UPOS]; /* a bit for each XPOS that may go with the UPOS */
    GArray *lexemes;
    char *lemmas;  /* those that the rules miss, as lines of "KEY XPOS LEMMA" */
    guint64 stamp; /* the file's hash, or 0 */
} PskParserModel;

/* With zero weights, no words and no lemmas. */
PskParserModel *psk_parser_model_new(void);
void psk_parser_model_free(PskParserModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParserModel, psk_parser_model_free)

PskParserModel *psk_parser_model_decode(const guint8 *bytes, gsize size, GError **error);
PskParserModel *psk_parser_model_load(const char *path, GError **error);
gboolean psk_parser_model_save(const PskParserModel *model, const char *path, GError **error);

/* Keeps the trees of recent sentences, since outlets copy each other and repeat themselves. It
 * holds half a million words, and forgets the oldest first. One thread uses a cache at a time. */
#pragma once

#include <glib.h>

/* What the network made of a word. */
typedef struct {
    float confidence;
    guint8 upos, xpos, dep;
    guint8 head; /* a position in the sentence; the root's is its own */
} PskParsedWord;

typedef struct PskTreeCache PskTreeCache;

PskTreeCache *psk_tree_cache_new(void);
void psk_tree_cache_free(PskTreeCache *cache);

/* The `n` words of the sentence with this hash, or NULL. They hold until the next is added. */
const PskParsedWord *psk_tree_cache_find(const PskTreeCache *cache, guint64 hash, guint n);

/* `n` is at most PSK_PARSER_MOST_TOKENS. */
void psk_tree_cache_add(PskTreeCache *cache, guint64 hash, const PskParsedWord *words, guint n);

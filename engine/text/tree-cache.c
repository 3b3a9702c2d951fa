#include "text/tree-cache.h"

#include "text/network.h"

enum { N_SLOTS = 1 << 16, RING_SIZE = 1 << 19 };

G_STATIC_ASSERT(PSK_PARSER_MOST_TOKENS <= G_MAXUINT8 + 1);

/* A sentence takes over the one slot that its hash gives it. */
typedef struct {
    guint64 hash;
    guint64 first_word; /* counts all words that were ever added */
    guint n_words;
} Slot;

struct PskTreeCache {
    guint64 n_added;
    Slot slots[N_SLOTS];
    /* A sentence that starts near the ring's end runs on past it. */
    PskParsedWord words[RING_SIZE + PSK_PARSER_MOST_TOKENS];
};

PskTreeCache *psk_tree_cache_new(void)
{
    return g_new0(PskTreeCache, 1);
}

void psk_tree_cache_free(PskTreeCache *cache)
{
    g_free(cache);
}

const PskParsedWord *psk_tree_cache_find(const PskTreeCache *cache, guint64 hash, guint n)
{
    const Slot *slot = &cache->slots[hash % N_SLOTS];
    gboolean is_kept =
        slot->hash == hash && slot->n_words == n && cache->n_added - slot->first_word <= RING_SIZE;
    return is_kept ? &cache->words[slot->first_word % RING_SIZE] : NULL;
}

void psk_tree_cache_add(PskTreeCache *cache, guint64 hash, const PskParsedWord *words, guint n)
{
    cache->slots[hash % N_SLOTS] = (Slot){hash, cache->n_added, n};
    memcpy(&cache->words[cache->n_added % RING_SIZE], words, n * sizeof *words);
    cache->n_added += n;
}

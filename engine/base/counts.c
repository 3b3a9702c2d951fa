#include "base/counts.h"

#include "base/order.h"

enum { BATCH = 32 };

typedef struct {
    guint64 key;
    PskCount count;
} Entry;

static int compare_entries(const void *a, const void *b)
{
    return PSK_COMPARE(((const Entry *)a)->key, ((const Entry *)b)->key);
}

/* Keys ascend, and each is written as its distance from the one before. */
void psk_pack_counts(GString *bytes, const PskMap *counts)
{
    g_autofree Entry *entries = g_new(Entry, psk_map_get_size(counts) + 1);
    gsize cursor = 0, n = 0;
    for (const PskCount *count; (count = psk_map_next(counts, &cursor, &entries[n].key));)
        entries[n++].count = *count;
    qsort(entries, n, sizeof *entries, compare_entries);
    psk_pack_number(bytes, n);
    for (gsize i = 0; i < n; i++) {
        psk_pack_number(bytes, entries[i].key - (i > 0 ? entries[i - 1].key : 0));
        psk_pack_number(bytes, (guint64)entries[i].count.n << 1 | (entries[i].count.weight != 0));
        if (entries[i].count.weight)
            psk_pack_number(bytes, entries[i].count.weight);
    }
}

/* A table is far larger than the cache, so a batch of slots is fetched before any is added to. */
void psk_unpack_counts(PskUnpacker *unpacker, PskMap *counts, int times)
{
    guint64 key = 0;
    for (guint left = psk_unpack_count(unpacker), n; (n = MIN(left, BATCH)) > 0; left -= n) {
        Entry batch[BATCH];
        for (guint i = 0; i < n; i++) {
            batch[i].count = psk_unpack_next_count(unpacker, &key);
            batch[i].key = key;
            psk_map_prefetch(counts, key);
        }
        for (guint i = 0; i < n; i++) {
            PskCount *count = psk_counts_at(counts, batch[i].key);
            count->n += (guint32)times * batch[i].count.n;
            count->weight += (guint32)times * batch[i].count.weight;
        }
    }
}

/* Lists of numbers under 64-bit keys, for finding the few items that are worth comparing. */
#pragma once

#include <glib.h>

typedef struct PskBuckets PskBuckets;

PskBuckets *psk_buckets_new(void);
void psk_buckets_free(PskBuckets *buckets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskBuckets, psk_buckets_free)

/* Does nothing where the item is already the key's latest. */
void psk_buckets_add(PskBuckets *buckets, guint64 key, guint item);

/* Appends the key's items to an array of guint, latest first. `most` keeps a crowded key from
 * making the caller quadratic. */
void psk_buckets_collect(const PskBuckets *buckets, guint64 key, guint most, GArray *items);

/* As psk_map_prefetch(). */
void psk_buckets_prefetch(const PskBuckets *buckets, guint64 key);

/* Counts by hash. They are whole numbers, so a sum of them does not depend on its order. */
#pragma once

#include "base/map.h"
#include "base/pack.h"

typedef struct {
    guint32 n;
    guint32 weight; /* a second sum, for tables that need one */
} PskCount;

/* A map whose records are PskCounts. */
static inline PskMap *psk_counts_new(void)
{
    return psk_map_new(sizeof(PskCount));
}

static inline PskCount *psk_counts_at(PskMap *counts, guint64 key)
{
    return psk_map_get(counts, key);
}

static inline PskCount psk_counts_get(const PskMap *counts, guint64 key)
{
    const PskCount *count = psk_map_find(counts, key);
    return count ? *count : (PskCount){0};
}

/* Equal counts give equal bytes. */
void psk_pack_counts(GString *bytes, const PskMap *counts);

/* Adds the packed counts, `times` over, to `counts`. */
void psk_unpack_counts(PskUnpacker *unpacker, PskMap *counts, int times);

/* For reading packed counts one by one, after psk_unpack_count(). `key` starts at 0, and is moved
 * on to the entry's. */
static inline PskCount psk_unpack_next_count(PskUnpacker *unpacker, guint64 *key)
{
    *key += psk_unpack_number(unpacker, G_MAXUINT64);
    guint64 first = psk_unpack_number(unpacker, G_MAXUINT64);
    return (PskCount){first >> 1, first & 1 ? psk_unpack_number(unpacker, G_MAXUINT32) : 0};
}

#include "base/map.h"

#include "base/hash.h"
#include "base/huge.h"

/* Up to this many slots, memory matters less than time: such a map stays emptier, which shortens
 * its probes, and is moved less often. */
enum { SMALL_CAPACITY = 1 << 16 };

/* Open addressing. A slot is a key and then its record. Key 0 marks a free slot, so the record of
 * the real key 0 has an extra slot at the end. */
struct PskMap {
    guint64 *slots;
    gsize slot_words;
    gsize capacity; /* a power of two */
    gsize size;
    gboolean has_zero;
};

/* A map from this size up is read at random all over, so huge pages pay for their rounding. */
static gboolean is_huge(const PskMap *map)
{
    return map->capacity * map->slot_words * sizeof(guint64) >= 4 << 20;
}

/* Not calloc(): a slot is read before it is written, and its fresh page would then fault twice. */
static guint64 *new_slots(const PskMap *map)
{
    gsize size = (map->capacity + 1) * map->slot_words * sizeof(guint64);
    return is_huge(map) ? psk_huge_alloc0(size) : memset(g_malloc(size), 0, size);
}

static void free_slots(const PskMap *map)
{
    if (is_huge(map))
        g_aligned_free(map->slots);
    else
        g_free(map->slots);
}

PskMap *psk_map_new(gsize value_size)
{
    PskMap *map = g_new0(PskMap, 1);
    map->slot_words = 1 + (value_size + sizeof(guint64) - 1) / sizeof(guint64);
    map->capacity = 16;
    map->slots = new_slots(map);
    return map;
}

void psk_map_free(PskMap *map)
{
    free_slots(map);
    g_free(map);
}

static guint64 *slot_at(const PskMap *map, gsize position)
{
    return map->slots + position * map->slot_words;
}

/* The key's slot, or the free one that it would take. */
static inline guint64 *probe(const PskMap *map, guint64 key)
{
    if (key == 0)
        return slot_at(map, map->capacity);
    for (gsize position = psk_hash_mix(key);; position++) {
        guint64 *slot = slot_at(map, position & (map->capacity - 1));
        if (*slot == key || *slot == 0)
            return slot;
    }
}

static void grow(PskMap *map)
{
    PskMap old = *map;
    map->capacity *= map->capacity < SMALL_CAPACITY ? 4 : 2;
    map->slots = new_slots(map);
    for (gsize position = 0; position <= old.capacity; position++) {
        const guint64 *slot = slot_at(&old, position);
        if (*slot || position == old.capacity)
            memcpy(probe(map, *slot), slot, map->slot_words * sizeof *slot);
    }
    free_slots(&old);
}

gpointer psk_map_find(const PskMap *map, guint64 key)
{
    guint64 *slot = probe(map, key);
    return (key ? *slot != 0 : map->has_zero) ? slot + 1 : NULL;
}

void psk_map_prefetch(const PskMap *map, guint64 key)
{
    __builtin_prefetch(slot_at(map, psk_hash_mix(key) & (map->capacity - 1)));
}

gpointer psk_map_get(PskMap *map, guint64 key)
{
    guint64 *slot = probe(map, key);
    if (key ? *slot != 0 : map->has_zero)
        return slot + 1;
    if (++map->size > map->capacity / 4 * (map->capacity <= SMALL_CAPACITY ? 2 : 3)) {
        grow(map);
        slot = probe(map, key);
    }
    *slot = key;
    map->has_zero |= key == 0;
    return slot + 1;
}

gboolean psk_map_add(PskMap *map, guint64 key)
{
    gsize before = map->size;
    psk_map_get(map, key);
    return map->size > before;
}

gsize psk_map_get_size(const PskMap *map)
{
    return map->size;
}

gpointer psk_map_next(const PskMap *map, gsize *cursor, guint64 *key)
{
    while (*cursor < map->capacity + map->has_zero) {
        guint64 *slot = slot_at(map, (*cursor)++);
        if (*slot || *cursor > map->capacity) {
            *key = *slot;
            return slot + 1;
        }
    }
    return NULL;
}

#include "base/buckets.h"

#include "base/map.h"

/* Links count from 1, so that 0 ends a list. */
typedef struct {
    guint item;
    guint next;
} Link;

struct PskBuckets {
    PskMap *first_links;
    GArray *links;
};

PskBuckets *psk_buckets_new(void)
{
    PskBuckets *buckets = g_new0(PskBuckets, 1);
    buckets->first_links = psk_map_new(sizeof(guint));
    buckets->links = g_array_new(FALSE, FALSE, sizeof(Link));
    return buckets;
}

void psk_buckets_free(PskBuckets *buckets)
{
    psk_map_free(buckets->first_links);
    g_array_unref(buckets->links);
    g_free(buckets);
}

void psk_buckets_add(PskBuckets *buckets, guint64 key, guint item)
{
    guint *first = psk_map_get(buckets->first_links, key);
    if (*first && g_array_index(buckets->links, Link, *first - 1).item == item)
        return;
    Link link = {item, *first};
    g_array_append_val(buckets->links, link);
    *first = buckets->links->len;
}

void psk_buckets_prefetch(const PskBuckets *buckets, guint64 key)
{
    psk_map_prefetch(buckets->first_links, key);
}

void psk_buckets_collect(const PskBuckets *buckets, guint64 key, guint most, GArray *items)
{
    const guint *first = psk_map_find(buckets->first_links, key);
    for (guint at = first ? *first : 0; at && most > 0; most--) {
        const Link *link = &g_array_index(buckets->links, Link, at - 1);
        g_array_append_val(items, link->item);
        at = link->next;
    }
}

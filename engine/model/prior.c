#include "model/prior.h"

#include "base/order.h"

/* An entry takes about ten bytes. Sentences are left out: they are a project's own affair. */
static guint get_room(guint table)
{
    static const guint thousands[PSK_N_PRIOR_TABLES] = {
        [PSK_COUNTS_USAGE] = 20,
        [PSK_COUNTS_SHAPES] = 30,
        [PSK_COUNTS_SEQUENCES] = 40,
        [PSK_COUNTS_COOCCURRENCE + PSK_SLOTS_IN_LINE] = 40,
        [PSK_COUNTS_COOCCURRENCE + PSK_SLOTS_CROSSED] = 10,
        [PSK_COUNTS_COOCCURRENCE + PSK_COOCCURRENCE_OF_VERBS] = 40,
        [PSK_COUNTS_DISTRIBUTION + PSK_DISTRIBUTION_OF_SLOTS] = 60,
        [PSK_COUNTS_DISTRIBUTION + PSK_DISTRIBUTION_OF_VERBS] = 60,
        [PSK_PRIOR_PAIRINGS + PSK_BY_SHAPE] = 10,
        [PSK_PRIOR_PAIRINGS + PSK_BY_OBJECT] = 20,
        [PSK_PRIOR_PAIRINGS + PSK_BY_VERB] = 60,
        [PSK_PRIOR_PAIRINGS + PSK_BY_USAGE] = 60,
        [PSK_PRIOR_PAIRINGS + PSK_BY_MAPPED_USAGE] = 60,
        [PSK_PRIOR_PAIRINGS + PSK_BY_TEMPLATE] = 50,
        [PSK_PRIOR_CANDIDATES] = 1,
    };
    return 1000 * thousands[table];
}

gboolean psk_prior_holds_pairings(guint table)
{
    return (table >= PSK_COUNTS_COOCCURRENCE && table < PSK_COUNTS_DISTRIBUTION) ||
           (table >= PSK_PRIOR_PAIRINGS && table < PSK_PRIOR_CANDIDATES);
}

PskPrior *psk_prior_new(void)
{
    PskPrior *prior = g_new(PskPrior, 1);
    prior->days = psk_counts_new();
    for (guint table = 0; table < PSK_N_PRIOR_TABLES; table++)
        prior->tables[table] = psk_counts_new();
    return prior;
}

void psk_prior_free(PskPrior *prior)
{
    psk_map_free(prior->days);
    for (guint table = 0; table < PSK_N_PRIOR_TABLES; table++)
        psk_map_free(prior->tables[table]);
    g_free(prior);
}

typedef struct {
    guint64 key;
    PskCount count;
} Entry;

/* Two sightings are worth keeping, and so is one strong pairing. */
static guint64 get_worth(PskCount count)
{
    return (guint64)count.n * PSK_PAIRING_UNIT + 2 * (guint64)count.weight;
}

static int compare_entries(const void *a, const void *b)
{
    const Entry *first = a, *second = b;
    int order = PSK_COMPARE(get_worth(second->count), get_worth(first->count));
    return order ? order : PSK_COMPARE(first->key, second->key);
}

static void keep_remainders(PskMap *kept, const PskMap *counts)
{
    g_autoptr(PskMap) remainders = psk_counts_new();
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(counts, &cursor, &key));)
        for (guint side = 0; side < 2 && !psk_map_find(kept, key); side++)
            psk_counts_at(remainders, psk_prior_get_remainder_key(key, side))->weight +=
                count->weight;
    cursor = 0;
    for (const PskCount *count; (count = psk_map_next(remainders, &cursor, &key));)
        if (count->weight >= 2 * PSK_PAIRING_UNIT)
            *psk_counts_at(kept, key) = (PskCount){1, count->weight};
}

void psk_prior_keep(PskPrior *prior, guint table, const PskMap *counts)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(counts, &cursor, &key));)
        if (get_worth(*count) >= 2 * (guint64)PSK_PAIRING_UNIT)
            g_array_append_vals(entries, &(Entry){key, *count}, 1);
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < MIN(entries->len, get_room(table)); i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        *psk_counts_at(prior->tables[table], entry->key) = entry->count;
    }
    if (psk_prior_holds_pairings(table))
        keep_remainders(prior->tables[table], counts);
}

GBytes *psk_prior_pack(const PskPrior *prior)
{
    GString *bytes = g_string_new(NULL);
    psk_pack_counts(bytes, prior->days);
    for (guint table = 0; table < PSK_N_PRIOR_TABLES; table++)
        psk_pack_counts(bytes, prior->tables[table]);
    return g_string_free_to_bytes(bytes);
}

PskPrior *psk_prior_unpack(GBytes *bytes, GError **error)
{
    g_autoptr(PskPrior) prior = psk_prior_new();
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    psk_unpack_counts(&unpacker, prior->days, 1);
    for (guint table = 0; table < PSK_N_PRIOR_TABLES; table++)
        psk_unpack_counts(&unpacker, prior->tables[table], 1);
    return psk_unpacker_finish(&unpacker, "prior", error) ? g_steal_pointer(&prior) : NULL;
}

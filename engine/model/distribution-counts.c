#include "model/distribution-counts.h"

/* What was seen on one day only is the event that is being judged, or noise. */
enum { FEWEST_DAYS = 2 };

/* A range's sums should fit into the processor's cache. */
enum { ENTRIES_A_RANGE = 1 << 13 };

typedef enum { OF_OTHER_DAY, OF_PRIOR_DAY, OF_PRIOR, N_ORIGINS } Origin;

/* One table of one day, or the prior's, as psk_pack_counts() wrote it. */
typedef struct {
    Origin origin;
    char *bytes;
    PskUnpacker rest;
    guint n_left; /* with the entry that has been read ahead */
    guint64 key;
    guint32 n;
} List;

struct PskDistributionCounts {
    const PskPrior *prior;
    GArray *lists[PSK_N_DISTRIBUTION_TABLES];
};

static void read_entry(List *list)
{
    list->n = psk_unpack_next_count(&list->rest, &list->key).n;
}

static void add_list(GArray *lists, Origin origin, const char *bytes, gsize size)
{
    List list = {origin, g_memdup2(bytes, size)};
    list.rest = psk_unpacker_start(list.bytes, size);
    list.n_left = psk_unpack_count(&list.rest);
    read_entry(&list);
    g_array_append_val(lists, list);
}

static void clear_list(gpointer list)
{
    g_free(((List *)list)->bytes);
}

PskDistributionCounts *psk_distribution_counts_new(const PskPrior *prior)
{
    PskDistributionCounts *counts = g_new(PskDistributionCounts, 1);
    counts->prior = prior;
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++) {
        counts->lists[table] = g_array_new(FALSE, FALSE, sizeof(List));
        g_array_set_clear_func(counts->lists[table], clear_list);
    }
    return counts;
}

void psk_distribution_counts_free(PskDistributionCounts *counts)
{
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++)
        g_array_unref(counts->lists[table]);
    g_free(counts);
}

gboolean psk_distribution_counts_add_day(PskDistributionCounts *counts, PskDate date, GBytes *bytes,
                                         GError **error)
{
    Origin origin = counts->prior && psk_map_find(counts->prior->days, (guint64)date)
                        ? OF_PRIOR_DAY
                        : OF_OTHER_DAY;
    PskUnpacker tables[PSK_N_COUNTS];
    psk_day_counts_split(bytes, tables);
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++) {
        const PskUnpacker *own = &tables[PSK_COUNTS_DISTRIBUTION + table];
        add_list(counts->lists[table], origin, own->next, own->end - own->next);
    }
    return psk_day_counts_check(tables, error);
}

static void add_range(GArray *lists, guint64 last_key, GArray *cells)
{
    g_autoptr(PskMap) sums = psk_map_new(sizeof(guint32[N_ORIGINS]));
    for (guint i = 0; i < lists->len; i++) {
        List *list = &g_array_index(lists, List, i);
        for (; list->n_left > 0 && list->key <= last_key; list->n_left--) {
            ((guint32 *)psk_map_get(sums, list->key))[list->origin] += list->n;
            read_entry(list);
        }
    }
    gsize cursor = 0;
    guint64 key;
    for (const guint32 *sum; (sum = psk_map_next(sums, &cursor, &key));) {
        guint32 n = sum[OF_OTHER_DAY] + MAX(sum[OF_PRIOR_DAY], sum[OF_PRIOR]);
        if (n >= FEWEST_DAYS)
            g_array_append_vals(cells, &(PskContextCount){key >> 32, (guint32)key, (float)n}, 1);
    }
}

PskContextVectors *psk_distribution_counts_finish(PskDistributionCounts *counts, guint table)
{
    GArray *lists = counts->lists[table];
    if (counts->prior) {
        g_autoptr(GString) bytes = g_string_new(NULL);
        psk_pack_counts(bytes, counts->prior->tables[PSK_COUNTS_DISTRIBUTION + table]);
        add_list(lists, OF_PRIOR, bytes->str, bytes->len);
    }
    guint64 n_entries = 0;
    for (guint i = 0; i < lists->len; i++)
        n_entries += g_array_index(lists, List, i).n_left;
    guint64 n_ranges = 1 + n_entries / ENTRIES_A_RANGE;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PskContextCount));
    for (guint64 range = 1; range <= n_ranges; range++)
        add_range(lists, range < n_ranges ? G_MAXUINT64 / n_ranges * range : G_MAXUINT64, cells);
    g_array_set_size(lists, 0);
    return psk_context_vectors_new(cells);
}

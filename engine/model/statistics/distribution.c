#include "model/statistics/distribution.h"

#include "model/statistics/context-vectors.h"

/* What was seen on one day only is the event that is being judged, or noise. */
enum { FEWEST_DAYS = 2 };

struct PskDistribution {
    PskContextVectors *vectors[PSK_N_DISTRIBUTION_TABLES];
};

void psk_distribution_count_day(PskMap *const *tables, const GPtrArray *propositions)
{
    for (guint i = 0; i < propositions->len; i++) {
        const PskProposition *proposition = propositions->pdata[i];
        const PskPredicate *predicate = proposition->predicate;
        for (guint slot = 0; slot < predicate->n_slots; slot++) {
            gboolean is_amount = proposition->args[slot].kind == PSK_ARGUMENT_AMOUNT;
            guint32 filler = is_amount ? 0 : (guint32)psk_argument_hash_head(proposition, slot);
            psk_counts_at(tables[PSK_DISTRIBUTION_OF_SLOTS],
                          (guint64)(predicate->usage_key + slot) << 32 | filler)
                ->n = 1;
            psk_counts_at(tables[PSK_DISTRIBUTION_OF_VERBS],
                          (guint64)predicate->verb_key << 32 | filler)
                ->n = 1;
        }
    }
}

PskDistribution *psk_distribution_new(PskMap *const *tables)
{
    PskDistribution *distribution = g_new(PskDistribution, 1);
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++) {
        g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PskContextCount));
        gsize cursor = 0;
        guint64 key;
        for (const PskCount *count; (count = psk_map_next(tables[table], &cursor, &key));)
            if (count->n >= FEWEST_DAYS)
                g_array_append_vals(
                    cells, &(PskContextCount){key >> 32, (guint32)key, (float)count->n}, 1);
        distribution->vectors[table] = psk_context_vectors_new(cells);
    }
    return distribution;
}

void psk_distribution_free(PskDistribution *distribution)
{
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++)
        psk_context_vectors_free(distribution->vectors[table]);
    g_free(distribution);
}

float psk_distribution_compare_slots(const PskDistribution *distribution, const PskPredicate *first,
                                     guint first_slot, const PskPredicate *second,
                                     guint second_slot)
{
    return psk_context_vectors_compare(distribution->vectors[PSK_DISTRIBUTION_OF_SLOTS],
                                       first->usage_key + first_slot,
                                       second->usage_key + second_slot);
}

float psk_distribution_compare_verbs(const PskDistribution *distribution, const PskPredicate *first,
                                     const PskPredicate *second)
{
    return psk_context_vectors_compare(distribution->vectors[PSK_DISTRIBUTION_OF_VERBS],
                                       first->verb_key, second->verb_key);
}

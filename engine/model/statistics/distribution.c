#include "model/statistics/distribution.h"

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

#include "model/statistics/cooccurrence.h"

#include "base/buckets.h"

#include <math.h>

/* Arguments that many verbs take on one day are in several stories. */
enum { MOST_RIVALS = 8 };

/* A share of the pairings that only true synonyms reach. */
static const float HIGH_SHARE = 0.1F;

struct PskCooccurrence {
    PskAssociations tables[PSK_N_COOCCURRENCE_TABLES];
    PskContextVectors *partners;
};

/* The map that puts the hashes of its arguments in ascending order. */
static PskSlotMap find_sorting_map(const PskProposition *proposition)
{
    return proposition->predicate->n_slots > 1 &&
                   psk_argument_hash_head(proposition, 0) >= psk_argument_hash_head(proposition, 1)
               ? PSK_SLOTS_CROSSED
               : PSK_SLOTS_IN_LINE;
}

static void pair_once(PskMap *pairings, guint32 first, guint32 second, float strength)
{
    if (!psk_map_find(pairings, psk_pairing_key(first, second)))
        psk_pairings_add(pairings, psk_pairing_key(first, second), strength);
}

/* `rivals` numbers the earlier propositions with its arguments. FALSE where it only repeats one. */
static gboolean pair_with_rivals(PskMap *const *tables, const PskProposition *own,
                                 const GPtrArray *propositions, const GArray *rivals)
{
    const PskPredicate *predicate = own->predicate;
    const PskProposition *others[MOST_RIVALS];
    for (guint i = 0; i < rivals->len; i++) {
        others[i] = propositions->pdata[g_array_index(rivals, guint, i)];
        if (others[i]->predicate->usage_key == predicate->usage_key)
            return FALSE;
    }
    for (guint i = 0; i < rivals->len; i++) {
        const PskPredicate *other = others[i]->predicate;
        float strength = 1 / sqrtf((float)rivals->len);
        if (others[i]->sentence == own->sentence)
            continue;
        /* One shared argument says too little of the verbs at large. */
        if (other->verb_key != predicate->verb_key && predicate->n_slots > 1)
            pair_once(tables[PSK_COOCCURRENCE_OF_VERBS], other->verb_key, predicate->verb_key,
                      strength);
        pair_once(tables[psk_slot_map_compose(find_sorting_map(own), find_sorting_map(others[i]))],
                  other->usage_key, predicate->usage_key, strength);
    }
    return TRUE;
}

void psk_cooccurrence_count_day(PskMap *const *tables, const GPtrArray *propositions)
{
    g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(PskBuckets) by_arguments = psk_buckets_new();
    for (guint i = 0; i < propositions->len; i++) {
        const PskProposition *proposition = propositions->pdata[i];
        guint64 key = 0;
        for (guint slot = 0; slot < proposition->predicate->n_slots; slot++)
            key += psk_argument_hash_head(proposition, slot);
        g_array_set_size(rivals, 0);
        psk_buckets_collect(by_arguments, key, MOST_RIVALS, rivals);
        /* A single word that takes many verbs, such as "police", is no sign of one event. */
        gboolean is_busy = proposition->predicate->n_slots == 1 && rivals->len == MOST_RIVALS;
        if (!is_busy && pair_with_rivals(tables, proposition, propositions, rivals))
            psk_buckets_add(by_arguments, key, i);
    }
}

PskCooccurrence *psk_cooccurrence_new(PskMap *const *tables)
{
    PskCooccurrence *cooccurrence = g_new(PskCooccurrence, 1);
    for (guint i = 0; i < PSK_N_COOCCURRENCE_TABLES; i++)
        cooccurrence->tables[i] = psk_associations_make(tables[i]);
    cooccurrence->partners = psk_pairings_make_vectors(tables[PSK_COOCCURRENCE_OF_VERBS]);
    return cooccurrence;
}

void psk_cooccurrence_free(PskCooccurrence *cooccurrence)
{
    for (guint i = 0; i < PSK_N_COOCCURRENCE_TABLES; i++)
        psk_associations_clear(&cooccurrence->tables[i]);
    psk_context_vectors_free(cooccurrence->partners);
    g_free(cooccurrence);
}

PskAssociations *psk_cooccurrence_get_sums(PskCooccurrence *cooccurrence, guint table)
{
    return &cooccurrence->tables[table];
}

void psk_cooccurrence_refresh(PskCooccurrence *cooccurrence)
{
    psk_context_vectors_free(cooccurrence->partners);
    cooccurrence->partners =
        psk_pairings_make_vectors(cooccurrence->tables[PSK_COOCCURRENCE_OF_VERBS].pairings);
}

static float measure_share(const PskAssociations *associations, guint32 first, guint32 second)
{
    return sqrtf(psk_associations_measure(associations, first, second, 1, 1).share / HIGH_SHARE);
}

PskCooccurrenceScores psk_cooccurrence_measure(const PskCooccurrence *cooccurrence,
                                               const PskPredicate *first,
                                               const PskPredicate *second, PskSlotMap map)
{
    const PskAssociations *tables = cooccurrence->tables,
                          *verbs = &tables[PSK_COOCCURRENCE_OF_VERBS];
    guint32 a = first->verb_key, b = second->verb_key;
    float in_order = measure_share(&tables[map], first->usage_key, second->usage_key);
    float crossed = measure_share(&tables[psk_slot_map_compose(map, PSK_SLOTS_CROSSED)],
                                  first->usage_key, second->usage_key);
    return (PskCooccurrenceScores){
        measure_share(verbs, a, b),
        in_order,
        MAX(0, crossed - in_order),
        a == b ? 0 : psk_context_vectors_compare(cooccurrence->partners, a, b),
        sqrtf(2 / psk_associations_measure(verbs, a, b, 0, 0).familiarity),
    };
}

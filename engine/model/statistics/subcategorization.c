#include "model/statistics/subcategorization.h"

/* Added to a verb's uses, so that its only use is not its usual one. */
static const float SMOOTHING = 2;

typedef enum { OF_VERB, OF_SHAPE, OF_ACTIVE, OF_PASSIVE } Count;

static guint64 make_key(const PskPredicate *predicate, Count count)
{
    guint64 key = count == OF_SHAPE ? predicate->usage_key : predicate->verb_key;
    if (count == OF_ACTIVE || count == OF_PASSIVE)
        key = psk_hash_join(key, psk_hash_string(psk_predicate_get_preposition(predicate)));
    guint kind = 2 * predicate->n_slots + (predicate->kind == PSK_PREDICATE_NOUN);
    return psk_hash_join(key, 4 * kind + count);
}

/* In a headline such a verb may be a passive without its "be". */
static gboolean could_be_either_voice(const PskPredicate *predicate)
{
    return predicate->objects.n == 0 && !psk_predicate_is(predicate, PSK_PREDICATE_GAPPED) &&
           predicate->kind != PSK_PREDICATE_NOUN &&
           (*psk_predicate_get_preposition(predicate) || predicate->n_slots == 1);
}

static Count get_voice(const PskPredicate *predicate)
{
    return psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE) ? OF_PASSIVE : OF_ACTIVE;
}

void psk_subcategorization_count(PskMap *counts, const GPtrArray *propositions)
{
    for (guint i = 0; i < propositions->len; i++) {
        const PskPredicate *predicate = ((PskProposition *)propositions->pdata[i])->predicate;
        psk_counts_at(counts, make_key(predicate, OF_VERB))->n++;
        psk_counts_at(counts, make_key(predicate, OF_SHAPE))->n++;
        if (could_be_either_voice(predicate))
            psk_counts_at(counts, make_key(predicate, get_voice(predicate)))->n++;
    }
}

PskShapeShares psk_subcategorization_measure(const PskMap *counts, const PskPredicate *predicate)
{
    float n[OF_PASSIVE + 1];
    for (Count count = OF_VERB; count <= OF_PASSIVE; count++)
        n[count] = (float)psk_counts_get(counts, make_key(predicate, count)).n;
    float in_other_voice = n[get_voice(predicate) == OF_ACTIVE ? OF_PASSIVE : OF_ACTIVE];
    return (PskShapeShares){
        n[OF_SHAPE] / (n[OF_VERB] + SMOOTHING),
        could_be_either_voice(predicate)
            ? in_other_voice / (n[OF_ACTIVE] + n[OF_PASSIVE] + SMOOTHING)
            : 0,
    };
}

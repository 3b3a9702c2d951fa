#include "model/statistics/subcategorization.h"

#include "base/map.h"

/* Added to a verb's uses, so that its only use is not its habit. */
static const float IMAGINED_USES = 2;

typedef enum { OF_VERB, OF_FRAME, OF_ACTIVE, OF_PASSIVE } Count;

struct PskSubcategorization {
    PskMap *counts;
};

PskSubcategorization *psk_subcategorization_new(void)
{
    PskSubcategorization *habits = g_new0(PskSubcategorization, 1);
    *habits = (PskSubcategorization){psk_map_new(sizeof(guint32))};
    return habits;
}

void psk_subcategorization_free(PskSubcategorization *habits)
{
    psk_map_free(habits->counts);
    g_free(habits);
}

static guint64 make_key(const PskPredicate *predicate, Count count)
{
    guint64 key = count == OF_FRAME ? predicate->usage_key : predicate->verb_key;
    if (count == OF_ACTIVE || count == OF_PASSIVE)
        key = psk_hash_join(key, psk_hash_string(psk_predicate_get_preposition(predicate)));
    return psk_hash_join(key, count);
}

static gboolean has_no_object(const PskPredicate *predicate)
{
    return predicate->objects.n == 0 && !psk_predicate_is(predicate, PSK_PREDICATE_GAPPED) &&
           *psk_predicate_get_preposition(predicate);
}

static void add_use(PskSubcategorization *habits, const PskPredicate *predicate)
{
    ++*(guint32 *)psk_map_get(habits->counts, make_key(predicate, OF_VERB));
    ++*(guint32 *)psk_map_get(habits->counts, make_key(predicate, OF_FRAME));
    if (has_no_object(predicate))
        ++*(guint32 *)psk_map_get(
            habits->counts,
            make_key(predicate,
                     psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE) ? OF_PASSIVE : OF_ACTIVE));
}

void psk_subcategorization_add_day(PskSubcategorization *habits, const GPtrArray *uses)
{
    for (guint i = 0; i < uses->len; i++)
        add_use(habits, ((PskProposition *)uses->pdata[i])->predicate);
}

static float get_count(const PskSubcategorization *habits, const PskPredicate *predicate,
                       Count count)
{
    const guint32 *value = psk_map_find(habits->counts, make_key(predicate, count));
    return value ? (float)*value : 0;
}

PskShapeShares psk_subcategorization_measure(const PskSubcategorization *habits,
                                             const PskPredicate *predicate)
{
    PskShapeShares habit = {get_count(habits, predicate, OF_FRAME) /
                            (get_count(habits, predicate, OF_VERB) + IMAGINED_USES)};
    if (has_no_object(predicate)) {
        float active = get_count(habits, predicate, OF_ACTIVE);
        float passive = get_count(habits, predicate, OF_PASSIVE);
        habit.other_voice_share =
            (psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE) ? active : passive) /
            (active + passive + IMAGINED_USES);
    }
    return habit;
}

#include "event/recaps.h"

#include "base/counts.h"
#include "event/entity.h"
#include "story/spike.h"

struct PskRecaps {
    PskMap *facts; /* -> the PskDate of the event */
    PskDate day;
};

PskRecaps *psk_recaps_new(void)
{
    PskRecaps *recaps = g_new(PskRecaps, 1);
    *recaps = (PskRecaps){psk_map_new(sizeof(PskDate))};
    return recaps;
}

void psk_recaps_free(PskRecaps *recaps)
{
    psk_map_free(recaps->facts);
    g_free(recaps);
}

static guint64 make_key(const PskProposition *proposition)
{
    guint64 arguments = 0;
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
        const PskEntity *entity = proposition->args[slot].entity;
        arguments += psk_hash_mix(entity->head) +
                     (entity->amount.value != 0 ? psk_amount_get_key(entity->amount) : 0);
    }
    return psk_hash_join(proposition->sentence->article->story + proposition->predicate->verb_key,
                         arguments);
}

static void forget_old_facts(PskRecaps *recaps, PskDate day)
{
    g_autoptr(PskMap) old = recaps->facts;
    recaps->facts = psk_map_new(sizeof(PskDate));
    gsize cursor = 0;
    guint64 key;
    for (const PskDate *date; (date = psk_map_next(old, &cursor, &key));)
        if (day - *date <= PSK_HISTORY_DAYS)
            *(PskDate *)psk_map_get(recaps->facts, key) = *date;
    recaps->day = day;
}

void psk_recaps_add_groups(PskRecaps *recaps, PskDate day, const GPtrArray *groups)
{
    if (day - recaps->day > PSK_HISTORY_DAYS)
        forget_old_facts(recaps, day);
    for (guint g = 0; g < groups->len; g++) {
        const GArray *group = groups->pdata[g];
        for (guint m = 0; m < group->len; m++) {
            const PskProposition *proposition = psk_group_get(group, m)->proposition;
            /* What was only expected or claimed may yet happen. */
            if (proposition->sentence->article->story && proposition->tense != PSK_TENSE_FUTURE &&
                proposition->flags & PSK_PROPOSITION_ASSERTED &&
                proposition->predicate->governors.n == 0)
                *(PskDate *)psk_map_get(recaps->facts, make_key(proposition)) = day;
        }
    }
}

gboolean psk_recaps_have(const PskRecaps *recaps, const PskProposition *proposition)
{
    const PskReading *article = proposition->sentence->article;
    const PskDate *day = article->story ? psk_map_find(recaps->facts, make_key(proposition)) : NULL;
    return day && psk_date_from_time(article->published) - *day <= PSK_HISTORY_DAYS;
}

/* As counts, which hold each fact's age. */
void psk_recaps_pack(const PskRecaps *recaps, PskDate day, GString *bytes)
{
    g_autoptr(PskMap) ages = psk_counts_new();
    gsize cursor = 0;
    guint64 key;
    for (const PskDate *date; (date = psk_map_next(recaps->facts, &cursor, &key));)
        if (day - *date <= PSK_HISTORY_DAYS)
            psk_counts_at(ages, key)->n = day - *date;
    psk_pack_signed(bytes, day);
    psk_pack_counts(bytes, ages);
}

void psk_recaps_unpack(PskRecaps *recaps, PskUnpacker *unpacker)
{
    recaps->day = (PskDate)psk_unpack_signed(unpacker);
    g_autoptr(PskMap) ages = psk_counts_new();
    psk_unpack_counts(unpacker, ages, 1);
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *age; (age = psk_map_next(ages, &cursor, &key));)
        *(PskDate *)psk_map_get(recaps->facts, key) = (PskDate)((guint32)recaps->day - age->n);
}

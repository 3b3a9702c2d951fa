#include "model/statistics/distribution.h"

#include "base/map.h"
#include "model/statistics/context-vectors.h"

struct PskDistribution {
    PskContextVectors *slots;
    PskContextVectors *verbs;
};

PskDistribution *psk_distribution_new(void)
{
    PskDistribution *distribution = g_new0(PskDistribution, 1);
    *distribution = (PskDistribution){psk_context_vectors_new(), psk_context_vectors_new()};
    return distribution;
}

void psk_distribution_free(PskDistribution *distribution)
{
    psk_context_vectors_free(distribution->slots);
    psk_context_vectors_free(distribution->verbs);
    g_free(distribution);
}

/* A context counts once a day, so that one big story is not a habit. */
static void add_context(PskContextVectors *profiles, PskMap *seen, guint32 thing, guint32 context)
{
    if (psk_map_add(seen, (guint64)thing << 32 | context))
        psk_context_vectors_add(profiles, thing, context, 1);
}

static guint32 hash_filler(const char *text, const PskArgument *argument)
{
    return argument->kind == PSK_ARGUMENT_AMOUNT
               ? 0
               : (guint32)psk_span_hash_folded(argument->head, text);
}

void psk_distribution_add_day(PskDistribution *distribution, const GPtrArray *uses)
{
    g_autoptr(PskMap) seen = psk_map_new(0);
    for (guint i = 0; i < uses->len; i++) {
        const PskProposition *use = uses->pdata[i];
        for (int slot = 0; slot < 2; slot++) {
            guint32 filler = hash_filler(use->sentence->text, &use->args[slot]);
            add_context(distribution->slots, seen, use->predicate->usage_key + slot, filler);
            add_context(distribution->verbs, seen, use->predicate->verb_key, filler);
        }
    }
}

void psk_distribution_finish(PskDistribution *distribution)
{
    /* What was seen on one day only is the event that is being judged, or noise. */
    const float least_days = 2;
    psk_context_vectors_finish(distribution->slots, least_days);
    psk_context_vectors_finish(distribution->verbs, least_days);
}

float psk_distribution_compare_slots(const PskDistribution *distribution, guint32 first,
                                     int first_slot, guint32 second, int second_slot)
{
    return psk_context_vectors_compare(distribution->slots, first + first_slot,
                                       second + second_slot);
}

float psk_distribution_compare_verbs(const PskDistribution *distribution, guint32 first,
                                     guint32 second)
{
    return psk_context_vectors_compare(distribution->verbs, first, second);
}

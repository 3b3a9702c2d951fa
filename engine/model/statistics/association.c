#include "model/statistics/association.h"

#include <math.h>

/* Strengths are counted in these parts of 1. A power of two keeps their sums exact. */
static const float UNIT = 1024;

/* Added to a thing's strength, so that one pairing of two rare things is not a perfect one. */
static const double SMOOTHING = 2;

void psk_pairings_add(PskMap *pairings, guint64 key, float strength)
{
    PskCount *count = psk_counts_at(pairings, key);
    *count = (PskCount){count->n + 1, count->weight + (guint32)lroundf(strength * UNIT)};
}

static float get_strength(PskCount count)
{
    return (float)count.weight / UNIT;
}

void psk_associations_update(PskAssociations *associations, guint64 key, PskCount before,
                             PskCount after)
{
    double change =
        (double)(after.n ? get_strength(after) : 0) - (before.n ? get_strength(before) : 0);
    if (change == 0)
        return;
    *(double *)psk_map_get(associations->totals, key >> 32) += change;
    *(double *)psk_map_get(associations->totals, (guint32)key) += change;
    associations->total += change;
}

PskAssociations psk_associations_make(const PskMap *pairings)
{
    PskAssociations associations = {pairings, psk_map_new(sizeof(double))};
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(pairings, &cursor, &key));)
        psk_associations_update(&associations, key, (PskCount){0}, *count);
    return associations;
}

void psk_associations_clear(PskAssociations *associations)
{
    g_clear_pointer(&associations->totals, psk_map_free);
}

static double get_total(const PskAssociations *associations, guint32 thing)
{
    const double *total = psk_map_find(associations->totals, thing);
    return SMOOTHING + (total ? *total : 0);
}

PskAssociation psk_associations_measure(const PskAssociations *associations, guint32 first,
                                        guint32 second, float own_count, float own_strength)
{
    PskCount pairing = psk_counts_get(associations->pairings, psk_pairing_key(first, second));
    float count = MAX(0, (float)pairing.n - own_count);
    float strength = CLAMP(get_strength(pairing) - own_strength, 0, count);
    double a = get_total(associations, first);
    double b = get_total(associations, second);
    double by_chance = a * b / (2 * associations->total + SMOOTHING);
    return (PskAssociation){count,
                            strength,
                            (float)(strength / sqrt(a * b)),
                            (float)(strength / MIN(a, b)),
                            (float)MIN(a, b),
                            (float)log((strength + 1) / (by_chance + 1))};
}

PskContextVectors *psk_pairings_make_vectors(const PskMap *pairings)
{
    /* Less than this is only doubtful events. */
    const float least_strength = 0.3F;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PskContextCount));
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(pairings, &cursor, &key));) {
        float strength = get_strength(*count);
        /* On a single occasion everything is paired with everything, alike or not. */
        if (count->n < 2 || strength < least_strength)
            continue;
        guint32 first = key >> 32, second = (guint32)key;
        PskContextCount both[] = {{first, second, first == second ? 2 * strength : strength},
                                  {second, first, strength}};
        g_array_append_vals(cells, both, first == second ? 1 : 2);
    }
    return psk_context_vectors_new(cells);
}

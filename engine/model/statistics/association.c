#include "model/statistics/association.h"

#include "base/map.h"

#include <math.h>

/* Added to a thing's strength, so that one pairing of two rare things is not a perfect one. */
static const double IMAGINED_STRENGTH = 2;

typedef struct {
    guint32 occasion;
    float count;
    float strength;
} Pairing;

struct PskAssociations {
    PskMap *pairings;
    PskMap *totals; /* thing -> double */
    double total;
};

PskAssociations *psk_associations_new(void)
{
    PskAssociations *associations = g_new0(PskAssociations, 1);
    *associations = (PskAssociations){psk_map_new(sizeof(Pairing)), psk_map_new(sizeof(double))};
    return associations;
}

void psk_associations_free(PskAssociations *associations)
{
    psk_map_free(associations->pairings);
    psk_map_free(associations->totals);
    g_free(associations);
}

static guint64 make_key(guint32 first, guint32 second)
{
    return (guint64)MIN(first, second) << 32 | MAX(first, second);
}

void psk_associations_add(PskAssociations *associations, guint32 first, guint32 second,
                          guint64 occasion, float strength)
{
    Pairing *pairing = psk_map_get(associations->pairings, make_key(first, second));
    if (pairing->count > 0 && pairing->occasion == (guint32)occasion)
        return;
    *pairing = (Pairing){(guint32)occasion, pairing->count + 1, pairing->strength + strength};
    *(double *)psk_map_get(associations->totals, first) += strength;
    *(double *)psk_map_get(associations->totals, second) += strength;
    associations->total += strength;
}

static double get_total(const PskAssociations *associations, guint32 thing)
{
    const double *total = psk_map_find(associations->totals, thing);
    return IMAGINED_STRENGTH + (total ? *total : 0);
}

PskAssociation psk_associations_measure(const PskAssociations *associations, guint32 first,
                                        guint32 second, float own_count, float own_strength)
{
    const Pairing *pairing = psk_map_find(associations->pairings, make_key(first, second));
    float count = pairing ? MAX(0, pairing->count - own_count) : 0;
    float strength = pairing && count > 0 ? CLAMP(pairing->strength - own_strength, 0, count) : 0;
    double a = get_total(associations, first);
    double b = get_total(associations, second);
    double by_chance = a * b / (2 * associations->total + IMAGINED_STRENGTH);
    return (PskAssociation){count,
                            strength,
                            (float)(strength / sqrt(a * b)),
                            (float)(strength / MIN(a, b)),
                            (float)MIN(a, b),
                            (float)log((strength + 1) / (by_chance + 1))};
}

PskContextVectors *psk_associations_make_vectors(const PskAssociations *associations)
{
    PskContextVectors *profiles = psk_context_vectors_new();
    gsize cursor = 0;
    guint64 key;
    for (const Pairing *pairing; (pairing = psk_map_next(associations->pairings, &cursor, &key));) {
        /* On a single occasion everything is paired with everything, alike or not. */
        if (pairing->count < 2)
            continue;
        psk_context_vectors_add(profiles, key >> 32, (guint32)key, pairing->strength);
        psk_context_vectors_add(profiles, (guint32)key, key >> 32, pairing->strength);
    }
    /* Less than this is only doubtful events. */
    const float least_strength = 0.3F;
    psk_context_vectors_finish(profiles, least_strength);
    return profiles;
}

/* A phrase: a predicate whose slots are mapped onto the arguments of an event or a cluster. */
#pragma once

#include "core/predicate.h"

typedef struct {
    const char *template;          /* written under the map, so {a1} may come first */
    const PskPredicate *predicate; /* NULL in a cluster that was loaded from the store */
    PskSlotMap map;
    /* In an event. */
    guint first_mention; /* a phrase's mentions lie together */
    guint n_mentions;
    guint n_articles; /* distinct: copies count once */
    /* In a cluster. */
    double score;
    guint n_events;
} PskPhrase;

/* How the slots of one phrase meet those of another. */
static inline PskSlotMap psk_phrases_get_map(const PskPhrase *first, const PskPhrase *second)
{
    return psk_slot_map_compose(first->map, second->map);
}

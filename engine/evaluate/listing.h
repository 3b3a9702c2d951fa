/* The ranked pairs of a result, with only the fields that growth, coverage and antonyms need. */
#pragma once

#include "base/arena.h"
#include "core/burst.h"
#include "core/cluster.h"
#include "core/pair.h"

typedef struct {
    guint64 id;
    const char *templates[2];
    guint diverse_rank; /* from 1, or 0 where it is not diverse */
    double chirps_score;
    const PskDate *days; /* of each of its events that has an instance kept */
    guint n_days;
} PskListedPair;

typedef struct {
    GArray *pairs; /* PskListedPair, best first */
    guint n_diverse;
    PskDate first_day;
    PskDate last_day;
    PskArena *arena;
} PskListing;

PskListing *psk_listing_new(PskDate first_day, PskDate last_day);
void psk_listing_free(PskListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskListing, psk_listing_free)

/* Appends a pair. Add the best first. */
void psk_listing_add(PskListing *listing, const PskPair *pair);

static inline const PskListedPair *psk_listing_get(const PskListing *listing, guint index)
{
    return &g_array_index(listing->pairs, PskListedPair, index);
}

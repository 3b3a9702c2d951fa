#include "evaluate/listing.h"

PskListing *psk_listing_new(PskDate first_day, PskDate last_day)
{
    PskListing *listing = g_new(PskListing, 1);
    *listing = (PskListing){g_array_new(FALSE, FALSE, sizeof(PskListedPair)), 0, first_day,
                            last_day, psk_arena_new()};
    return listing;
}

void psk_listing_free(PskListing *listing)
{
    g_array_unref(listing->pairs);
    psk_arena_free(listing->arena);
    g_free(listing);
}

void psk_listing_add(PskListing *listing, const PskPair *pair)
{
    PskDate *days = psk_arena_array(listing->arena, PskDate, pair->n_kept_instances);
    PskListedPair listed = {
        .id = pair->id,
        .templates = {psk_arena_string(listing->arena, pair->templates[0], -1),
                      psk_arena_string(listing->arena, pair->templates[1], -1)},
        .diverse_rank = pair->diverse ? ++listing->n_diverse : 0,
        .chirps_score = pair->chirps_score,
        .days = days,
    };
    for (guint i = 0; i < pair->n_kept_instances; i++)
        if (i == 0 || pair->instances[i].event != pair->instances[i - 1].event)
            days[listed.n_days++] = pair->instances[i].day;
    g_array_append_val(listing->pairs, listed);
}

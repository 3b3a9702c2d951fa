/* Entities over time. Any name may be typed: an article mentions it if its title or lead holds all
 * of the name's words, or of a name that the user has merged with it. `second` is the other entity
 * of a pair, or NULL or "". */
#pragma once

#include "query/query.h"
#include "story/spike.h"

/* The one of the two that the user has hidden, or NULL. The query must be held. A hidden entity has
 * no series and no mentions: asking for them fails. */
const char *psk_query_find_hidden(const PskQuery *query, const char *first, const char *second);

/* The PskSeriesDay of each mined day in the scope, earliest first. A day without data is left out:
 * it is not a zero. Spikes are judged against the days before the scope too. */
GArray *psk_query_load_series(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, GError **error);

typedef struct {
    const char *id;
    const char *outlet;
    const char *url;
    gint64 published;
    const char *title; /* cleaned; of a post, its first sentence */
    const char *lead;  /* the sentences that were read after it */
} PskArticleRow;

/* The PskArticleRow of the first `most` articles in the scope that mention it. 0 is no limit. */
GArray *psk_query_list_mentions(PskQuery *query, const char *first, const char *second,
                                const PskScope *scope, guint most, PskArena *arena, GError **error);

typedef enum { PSK_BURSTS_ALL, PSK_BURSTS_OF_ENTITIES, PSK_BURSTS_OF_PAIRS } PskBurstKinds;

/* The strongest `most` PskBursts in the scope. 0 is no limit. An outlet keeps those that it took
 * part in. */
GArray *psk_query_list_bursts(PskQuery *query, const PskScope *scope, PskBurstKinds kinds,
                              guint most, PskArena *arena, GError **error);

/* For each burst, the guint64 id of its day's largest event with its names as arguments, or 0. */
GArray *psk_query_find_burst_events(PskQuery *query, const GArray *bursts, const PskScope *scope,
                                    GError **error);

/* For this folder: the series of the articles that hold any one of the sets of terms, as an array
 * of PskSeriesDay. NULL gives the days' totals alone. */
GArray *psk_query_count_terms(PskQuery *query, const GPtrArray *sets, const PskBounds *bounds,
                              GError **error);

/* The bursts that mining found. */
#pragma once

#include "query/query.h"

typedef enum { PSK_BURSTS_ALL, PSK_BURSTS_OF_ENTITIES, PSK_BURSTS_OF_PAIRS } PskBurstKinds;
typedef enum { PSK_BURSTS_BY_SURPRISE, PSK_BURSTS_BY_SIZE } PskBurstOrder;

typedef struct {
    PskScope scope; /* an outlet keeps those that it took part in */
    PskBurstKinds kinds;
    PskBurstOrder order; /* by score, or by articles */
    guint64 story;       /* only those of this one, unless 0 */
    /* Only the first of each story. A burst without a story goes if an earlier one of its day has
     * all its words, or has only words of it. */
    gboolean is_distinct;
    guint most; /* 0 for all */
} PskBurstFilter;

/* Of PskBurst, without their headlines. */
GArray *psk_query_choose_bursts(PskQuery *query, const PskBurstFilter *filter, PskArena *arena,
                                GError **error);

/* The same for the strongest, with every one of a story. */
GArray *psk_query_list_bursts(PskQuery *query, const PskScope *scope, PskBurstKinds kinds,
                              guint most, PskArena *arena, GError **error);

/* For each burst, the guint64 id of its day's largest event with its names as arguments, or 0. */
GArray *psk_query_find_burst_events(PskQuery *query, const GArray *bursts, const PskScope *scope,
                                    GError **error);

/* A result's pairs in memory, without their instances and with the corrections applied, so that
 * searching and sorting need no index in the file. It never changes once loaded. */
#pragma once

#include "base/map.h"
#include "query/corrections.h"
#include "query/inflection.h"
#include "store/results.h"

typedef struct {
    PskPair pair;      /* first, so that a row of a PskRanking is also its entry */
    PskDate first_day; /* of its earliest instance */
    guint stored_rank;
    guint phrases[2]; /* indexes into the pair index's */
} PskIndexedPair;

typedef struct {
    GArray *pairs;             /* of PskIndexedPair, best first */
    GPtrArray *phrases;        /* templates with {a0} first, in the order of their best pairs */
    GHashTable *phrase_places; /* from such a template to its index + 1 */
    PskMap *pair_places;       /* from an id to its index */
    PskMap *hidden_events;
    PskMap *removed_pairs; /* rejected, or found in hidden events alone */
    PskArena *arena;
} PskPairIndex;

/* With a `focus`, it may leave out the pairs that lack one of its words. */
PskPairIndex *psk_pair_index_load(const PskResult *result, const PskCorrections *corrections,
                                  const PskTyped *focus, GError **error);
PskPairIndex *psk_pair_index_ref(PskPairIndex *pair_index);
void psk_pair_index_unref(PskPairIndex *pair_index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairIndex, psk_pair_index_unref)

/* NULL where there is none. */
const PskIndexedPair *psk_pair_index_find_pair(const PskPairIndex *pair_index, guint64 id);

/* The index of a template in either order of its slots, or -1. */
int psk_pair_index_find_phrase(const PskPairIndex *pair_index, const char *template);

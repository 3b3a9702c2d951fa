/* What the candidates around a predicate show, gathered once for the features of all of them. */
#pragma once

#include "base/map.h"
#include "lexicon/form-features.h"
#include "lexicon/pooling.h"

/* A candidate, as others read it. */
typedef struct {
    float strength;
    guint n_stories;
} PskEdge;

typedef struct {
    guint number; /* of the predicate at the other end */
    PskSlotMap map;
    PskEdge edge;
} PskPartner;

enum { PSK_MOST_PARTNERS = 48 };

typedef struct {
    PskPartner *partners; /* its strongest candidates, strongest first */
    guint n_partners;
    float total, norm, entropy;
    guint8 *stories;     /* a bit for each, where it has so many that this pays; else NULL */
    const PskHead *head; /* NULL where none of its candidates has features */
} PskNeighbourhood;

typedef struct {
    float strength, n_stories;
} PskRootSum;

typedef struct {
    PskNeighbourhood *of_use; /* by the predicate's number */
    PskMap *edges;            /* psk_edge_key() -> PskEdge */
    PskMap *roots;            /* psk_pooled_list_root_keys() -> PskRootSum */
    PskArena *arenas[2];
} PskNeighbourhoods;

/* Also sorts each predicate's candidates, strongest first. Fails only by being cancelled. */
gboolean psk_neighbourhoods_init(PskNeighbourhoods *all, const GPtrArray *pooled, guint n_stories,
                                 const PskWordNet *wordnet, PskThesaurus *thesaurus,
                                 const PskTask *task, GError **error);
void psk_neighbourhoods_clear(PskNeighbourhoods *all);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskNeighbourhoods, psk_neighbourhoods_clear)

/* Of two predicates' numbers, in either order. */
static inline guint64 psk_edge_key(guint first, guint second, PskSlotMap map)
{
    return ((guint64)MIN(first, second) << 32 | MAX(first, second)) << 1 | map;
}

/* Those of its two verbs, and that of both. */
void psk_pooled_list_root_keys(const PskPooled *pooled, guint64 keys[3]);

/* How many stories have both of the candidate's predicates. */
guint psk_neighbourhoods_count_shared(const PskNeighbourhoods *all, const PskPooled *pooled);

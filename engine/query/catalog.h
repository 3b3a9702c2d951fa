/* A result's pairs in memory, without their instances and with the corrections applied, so that
 * searching and sorting need no index in the file. It never changes once loaded. */
#pragma once

#include "base/map.h"
#include "query/ranking.h"
#include "query/rulings.h"

typedef struct {
    PskPairRow row;
    guint stored_rank;
    guint phrases[2]; /* indexes into the catalog's */
} PskCatalogPair;

typedef struct {
    GArray *pairs;             /* of PskCatalogPair, best first */
    GArray *phrases;           /* of PskPhraseRow, in the order of their best pairs */
    GHashTable *phrase_places; /* from a template with {a0} first to its index + 1 */
    PskMap *pair_places;       /* from an id to its index */
    PskMap *hidden_events;
    PskMap *removed_pairs; /* rejected, or found in hidden events alone */
    PskArena *arena;
} PskCatalog;

PskCatalog *psk_catalog_load(const PskResult *result, const PskRulings *rulings, GError **error);
PskCatalog *psk_catalog_ref(PskCatalog *catalog);
void psk_catalog_unref(PskCatalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCatalog, psk_catalog_unref)

/* NULL where there is none. */
const PskCatalogPair *psk_catalog_find_pair(const PskCatalog *catalog, guint64 id);

/* The index of a template in either order of its slots, or -1. */
int psk_catalog_find_phrase(const PskCatalog *catalog, const char *template);

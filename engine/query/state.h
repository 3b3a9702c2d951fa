/* What a query remembers between calls, for the files of this folder alone. Every call does its
 * work between psk_query_hold() and psk_query_release(), where all of this is current. */
#pragma once

#include "query/catalog.h"
#include "query/inflection.h"
#include "query/rulings.h"

struct PskQuery {
    PskStore *store;
    PskMethod method;
    PskVocabulary *vocabulary;
    PskInflector *inflector; /* once a phrase has been searched for */
    guint n_holds;

    gint64 revision;
    guint64 articles_stamp;
    gboolean has_changed; /* since the last poll */
    PskResult *result;
    GError *no_result; /* why it is NULL */
    PskRulings *rulings;

    /* Made when first needed, and dropped when the result or the corrections change. */
    PskCatalog *catalog;
    GArray *entities;
    GHashTable *events; /* the PskEvents that evidence has lately come from */
    gsize n_cached_mentions;
};

typedef PskQuery PskHold;

/* A hold that ends with its block: g_autoptr(PskHold) hold = psk_hold_new(query, error). */
PskHold *psk_hold_new(PskQuery *query, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskHold, psk_query_release)

/* The same, but it fails where the method has no result. */
PskHold *psk_hold_new_with_result(PskQuery *query, GError **error);

/* The same, and it loads the catalog. */
PskHold *psk_hold_new_with_catalog(PskQuery *query, GError **error);

/* A scope with both ends set and its outlet as a key, or 0 for all. */
typedef struct {
    PskDate from;
    PskDate to;
    guint64 outlet;
} PskBounds;

gboolean psk_query_resolve_scope(PskQuery *query, const PskScope *scope, PskBounds *bounds,
                                 GError **error);

static inline gboolean psk_bounds_hold(const PskBounds *bounds, PskDate day)
{
    return bounds->from <= day && day <= bounds->to;
}

/* The series of the articles that hold any one of the sets of terms, as an array of PskSeriesDay.
 * NULL gives the days' totals alone. */
GArray *psk_query_count_terms(PskQuery *query, const GPtrArray *sets, const PskBounds *bounds,
                              GError **error);

/* The set of the terms of an entity or a pair. `second` may be NULL. */
GArray *psk_query_dup_terms(const PskQuery *query, const char *first, const char *second);

/* Such a set for each way to name the entity or the pair, given the user's merges. The first is
 * that of the names as they are. */
GPtrArray *psk_query_dup_term_sets(const PskQuery *query, const char *first, const char *second);

/* What a query caches between calls, for the files of this folder. Every call works under a hold: a
 * read transaction, at whose start the caches are brought up to date. */
#pragma once

#include "query/corrections.h"
#include "query/hold.h"
#include "query/inflection.h"
#include "query/pair-index.h"
#include "query/scope.h"

struct PskQuery {
    PskStore *store;
    PskMethod method;
    PskVocabulary *vocabulary;
    PskInflector *inflector; /* once a phrase has been searched for */
    PskTyped *focus;         /* see psk_query_focus(); or NULL */
    guint n_holds;

    gint64 revision;
    guint64 articles_stamp;
    gboolean has_changed; /* since the last poll */
    PskResult *result;
    GError *no_result; /* why it is NULL */
    PskCorrections *corrections;

    /* Made when first needed, and dropped when the result or the corrections change. */
    PskPairIndex *pair_index;
    GArray *entities;
    GHashTable *events; /* recently loaded PskEvents, by id */
    gsize n_cached_mentions;
};

void psk_query_clear_caches(PskQuery *query);

/* As psk_hold_new(), but it fails where the method has no result. */
PskHold *psk_hold_new_with_result(PskQuery *query, GError **error);

/* The same, and it loads the pair index. */
PskHold *psk_hold_new_with_pairs(PskQuery *query, GError **error);

gboolean psk_query_resolve_scope(PskQuery *query, const PskScope *scope, PskBounds *bounds,
                                 GError **error);

/* The set of the terms of an entity or a pair. `second` may be NULL. */
GArray *psk_query_dup_terms(const PskQuery *query, const char *first, const char *second);

/* Such a set for each way to name the entity or the pair, given the user's merges. The first is
 * that of the names as they are. */
GPtrArray *psk_query_dup_term_sets(const PskQuery *query, const char *first, const char *second);

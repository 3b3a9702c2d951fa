/* Looking things up in a project, for the CLI, the site and the viewer alike.
 *
 * A query has its own read-only connection, which one thread uses at a time. Each call sees the
 * newest result and corrections: rejected pairs and hidden entities are left out everywhere. The
 * first call that needs pairs reads them all, unless psk_query_focus() spares it that. This is work
 * for a thread other than a window's. A function that takes an arena returns a GArray whose strings
 * live in that arena.
 *
 *   query/corpus.h   days, names, articles       query/series.h    series, bursts
 *   query/ranking.h  pairs, phrases, clusters    query/evidence.h  a pair's sentences
 *   query/events.h   events                      query/explain.h   weights and what-if */
#pragma once

#include "event/days.h"
#include "pipeline/project.h"
#include "query/hold.h"
#include "query/scope.h"
#include "store/results.h"

/* The project must outlive it. The method need not have been mined: what needs its result then
 * fails with PSK_ERROR_NOT_FOUND and says how to mine it. */
PskQuery *psk_query_new(const PskProject *project, PskMethod method, GError **error);
void psk_query_free(PskQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskQuery, psk_query_free)

/* Whether the articles, the result or the corrections have changed since the last poll. Cheap. */
gboolean psk_query_poll(PskQuery *query, gboolean *has_changed, GError **error);

typedef struct {
    PskMethod method;
    PskProvenance provenance;
    gboolean is_calibrated;  /* its pairs have confidences */
    gboolean is_out_of_date; /* articles have been added since */
    guint n_pairs;           /* as mined, before corrections */
    guint n_removals;        /* how often articles have been removed from the project */
} PskSummary;

/* Lives in the arena. */
const PskSummary *psk_query_summarize(PskQuery *query, PskArena *arena, GError **error);

/* The PskMethod of each result that the project holds. */
GArray *psk_query_list_methods(PskQuery *query, GError **error);

/* For a user who named no method: if the project holds one result, and of another method, the query
 * turns to that. Gives the method in use. The query must not be held. */
gboolean psk_query_use_only_result(PskQuery *query, PskMethod *method, GError **error);

/* Of PskCorrection. */
GArray *psk_query_list_corrections(PskQuery *query, PskArena *arena, GError **error);

/* Why an event was decided as it was, and what would change that. */
#pragma once

#include "query/query.h"
#include "rank/method.h"
#include "store/event-record.h"

/* NewsSpike's three: temporal burstiness, temporal functionality, and one event-mention per
 * discourse. */
typedef enum {
    PSK_HEURISTIC_SPIKE,
    PSK_HEURISTIC_TENSE,
    PSK_HEURISTIC_DISCOURSE,
    PSK_N_HEURISTICS,
} PskHeuristic;

/* A what-if from the heuristics that it switches off, as bits, and back. */
PskInferenceOptions psk_what_if_without(guint heuristics);
guint psk_what_if_get_heuristics_off(const PskInferenceOptions *what_if);

gboolean psk_what_if_changes_anything(const PskInferenceOptions *what_if);

/* The weights that the result was mined with. Fails with PSK_ERROR_INPUT where its method has no
 * graphs, or cannot take the what-if. */
PskWeights *psk_query_load_weights(PskQuery *query, const PskInferenceOptions *what_if,
                                   GError **error);

/* It needs no query, so any thread may keep it. */
typedef struct {
    PskEvent *event; /* its assignment is the one that was mined */
    PskMethod method;
    /* Those that the result was mined with. NULL where the method uses no graph, and then the rest
     * stays as it is. */
    PskWeights *weights;
    const PskVector *vector; /* of the method's model */
    /* The last what-if, and at first the event as it was mined. */
    PskInferenceOptions options;
    PskFactors factors;
    PskAssignment assignment;
} PskExplanation;

PskExplanation *psk_query_explain(PskQuery *query, guint64 event, GError **error);
void psk_explanation_free(PskExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskExplanation, psk_explanation_free)

/* Whether the method solves the whole graph at once, so that pins and article factors apply. */
gboolean psk_explanation_is_joint(const PskExplanation *explanation);

/* Solves again with feature families or discourse off, or variables pinned. NULL changes nothing.
 * Pins that no assignment can keep fail with PSK_ERROR_INPUT, and leave the last what-if. */
gboolean psk_explanation_solve(PskExplanation *explanation, const PskInferenceOptions *options,
                               GError **error);

/* The phrases whose Y is no longer what was mined. */
PskPhraseSet psk_explanation_get_changes(const PskExplanation *explanation);

/* The integer program of the last what-if, in LP format. */
char *psk_explanation_dup_program(const PskExplanation *explanation);

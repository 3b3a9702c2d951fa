/* The interface of a method: how it decides an event, and how it ranks what the events show. Each
 * is one file in rank/methods/, and one line in the list in rank/method.c. */
#pragma once

#include "core/method.h"
#include "model/inference.h"
#include "rank/ranker.h"

#include <glib/gi18n.h>

/* Where a method's events come from. */
typedef enum {
    PSK_EVENTS_FROM_GRAPHS,    /* groups of propositions, each with a factor graph */
    PSK_EVENTS_FROM_ALIGNMENT, /* Chirps's alignment */
    PSK_EVENTS_OF_ITS_OWN,     /* it walks the corpus itself, and may be given a background */
} PskEventSource;

typedef struct {
    const char *name;
    const char *title; /* this and the summary are in English, for the viewer to translate */
    const char *summary;
    const char *published_title;        /* where a menu should offer its published form too */
    const PskMethodSettings *published; /* its paper's settings, or NULL where it has no paper */
    PskEventSource events;

    /* For PSK_EVENTS_FROM_GRAPHS: the weights that score the factors, and which phrases are true.
     * The cluster is `y` where that holds two phrases or more. */
    PskModelKind model;
    PskAssignment (*decide)(PskSolver *solver, const PskFactors *factors, const PskGraph *graph);
    gboolean is_joint;          /* it solves the whole graph, so pins and article factors apply */
    gboolean uses_pair_weights; /* its pairs have a confidence, and so make rules */

    /* Takes each event's evidence, in the order of their days, unless it has events of its own. */
    void (*add_event)(PskRanker *ranker, const PskEvidence *event);
    /* Fills the ranking's clusters, and returns its PskPairs, best first. */
    GPtrArray *(*finish)(PskRanker *ranker, GError **error);
} PskMethodClass;

/* The methods, the default first, and then NULL. */
const PskMethodClass *const *psk_method_list(void);

/* A NULL name is the default method. Fails for an unknown name, and for `as_published` with a
 * method that has no paper. */
gboolean psk_method_parse(const char *name, gboolean as_published, PskMethod *method,
                          GError **error);

/* For a method that psk_method_parse() accepts. */
const PskMethodClass *psk_method_get_class(PskMethod method);
const PskMethodSettings *psk_method_get_settings(PskMethod method);

static inline gboolean psk_method_uses_graphs(PskMethod method)
{
    return psk_method_get_class(method)->events == PSK_EVENTS_FROM_GRAPHS;
}

/* Scores the graph under the options, which may be NULL, and decides it. */
PskAssignment psk_method_decide(PskMethod method, PskSolver *solver, const PskWeights *weights,
                                const PskGraph *graph, const PskInferenceOptions *options);

/* NewsSpike read with ReVerb, and Chirps with PropS. Both match arguments by their own rule. */
extern const PskMethodSettings psk_newsspike_settings, psk_chirps_settings;

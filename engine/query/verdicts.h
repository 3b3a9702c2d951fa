/* What an event's graph and the combined ranking each made of two phrases, and why.
 *
 * The graph decides which phrases report one event. The ranking takes every two phrases as a
 * candidate, and judges them over all their events and the whole corpus. So the two may disagree.
 */
#pragma once

#include "query/ranking.h"

typedef enum {
    PSK_GRAPH_ABSENT,      /* the ranking is not the combined one, or the event lacks the pair */
    PSK_GRAPH_HOLDS_BOTH,  /* the rest leave a phrase out */
    PSK_GRAPH_EVENT_FALSE, /* Z is false, and with it every Y */
    PSK_GRAPH_CONFLICT,    /* it conflicts with a true phrase */
    PSK_GRAPH_ONE_ARTICLE, /* an article holds it and a true phrase */
    PSK_GRAPH_OUTWEIGHED,  /* it could be true, but its factors would lower the score */
} PskGraphVerdict;

typedef enum {
    PSK_RANKING_LIKELY,     /* a release would hold it by default */
    PSK_RANKING_UNLIKELY,   /* the rest are not ranked at all */
    PSK_RANKING_REJECTED,   /* by the user */
    PSK_RANKING_CONFLICT,   /* the two phrases are never paired */
    PSK_RANKING_ONE_SOURCE, /* no two outlets used the two phrases independently */
    PSK_RANKING_TOO_UNLIKELY,
} PskRankingVerdict;

typedef struct {
    PskGraphVerdict graph;
    PskRankingVerdict ranking;
    const char *templates[2]; /* over the pair's slots; the first is the one that is left out */
    const char *rival;        /* the true phrase that keeps it out, or NULL */
    /* Of a ranked pair. */
    guint n_events_holding; /* whose graphs hold both phrases */
    int n_verb_days; /* other days that paired the two verbs, in the prior too; -1 for one verb */
} PskVerdicts;

static inline gboolean psk_verdicts_disagree(const PskVerdicts *verdicts)
{
    return verdicts->graph != PSK_GRAPH_ABSENT &&
           (verdicts->graph == PSK_GRAPH_HOLDS_BOTH) != (verdicts->ranking == PSK_RANKING_LIKELY);
}

/* `ranked` is the pair as query/evidence.h gives it, or NULL if the ranking lacks it. */
gboolean psk_query_find_verdicts(PskQuery *query, guint64 pair, const PskPair *ranked,
                                 guint64 event, PskArena *arena, PskVerdicts *verdicts,
                                 GError **error);

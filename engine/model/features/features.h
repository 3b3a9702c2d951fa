/* Fills an event's factor graph with the six families of features of Zhang and Weld (2013), section
 * 5.1. The paper names the families and gives an example of each; model/feature-list.h has ours. As
 * in the paper, none of them is a distributional similarity. */
#pragma once

#include "core/method.h"
#include "event/link.h"
#include "event/name.h"
#include "model/features/contradiction.h"
#include "model/graph.h"
#include "model/statistics/statistics.h"
#include "story/history.h"

/* What features are computed from, besides the event. Threads may share it. */
typedef struct {
    const PskMethodSettings *settings;
    const PskVocabulary *vocabulary;
    PskThesaurus *thesaurus;
    const PskOpposites *opposites;
    GHashTable *past_time_cues;
    GHashTable *conjoined_verbs;
    const PskStatistics *statistics;
    PskHistory *history;
    const PskAliases *aliases;
} PskFeatureSources;

/* Sets the event's spike. Where `features` is given, fills that with the event's features too. */
void psk_features_measure_event(const PskFeatureSources *sources, PskEvent *event, float *features);

/* Sets the spike and the graph of an event that has all its links. */
void psk_features_make_graph(const PskFeatureSources *sources, PskEvent *event);

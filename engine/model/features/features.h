/* Fills an event's factor graph with the six families of features of Zhang and Weld (2013), section
 * 5.1. The paper names the families and gives an example of each; core/feature-list.h has ours. As
 * in the paper, none of them is a distributional similarity. */
#pragma once

#include "event/link.h"
#include "event/usage.h"
#include "model/features/contradiction.h"
#include "model/features/habits.h"
#include "model/features/lexicon.h"
#include "model/features/parallels.h"
#include "model/features/succession.h"
#include "story/history.h"

/* What features are computed from, besides the event. Threads may share it. */
typedef struct {
    const PskVocabulary *vocabulary;
    PskHistory *history;
    const PskUsage *usage;
    const PskSuccession *succession;
    const PskHabits *habits;
    const PskParallels *parallels;
    const PskFrameReader *frames;
    PskLexicon *lexicon;
    GHashTable *hindsight;         /* data/words/hindsight.txt */
    const PskOpposites *opposites; /* NULL to allow contradictions, as the papers do */
    gboolean as_published;         /* a lead may then not restate its title */
} PskFeatureSources;

/* Sets the event's spike. Where `features` is given, fills that with the event's features too. */
void psk_features_measure_event(const PskFeatureSources *sources, PskCandidate *candidate,
                                float *features);

/* Sets the event's spike and graph. `frames` has one for each phrase, and `links` is from
 * psk_links_find_all(). */
void psk_features_make_graph(const PskFeatureSources *sources, PskCandidate *candidate,
                             const PskFrame *frames, const PskLink *links);

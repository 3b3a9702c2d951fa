/* The features of one Y and of two, for model/features/graph-features.c. */
#pragma once

#include "event/entity.h"
#include "model/features/features.h"

/* What is looked up once for a phrase, and then compared with every other. */
typedef struct {
    const PskPredicate *predicate;
    PskSlotMap map;
    const PskSenses *head;
    const PskSenses *idiom; /* the head with its particle, object or preposition: "step down" */
    const PskSenses *objects[PSK_MOST_PREDICATE_WORDS];
    guint mentions[PSK_MOST_MENTIONS_COMPARED];
    guint n_mentions;
} PskPhraseProfile;

PskPhraseProfile psk_phrase_profile_make(const PskFeatureSources *sources, const PskEvent *event,
                                         guint phrase);

void psk_features_fill_unary(const PskFeatureSources *sources, const PskEvent *event, guint phrase,
                             const PskPhraseProfile *profile, float *features);

/* The pairwise features that the two templates settle by themselves. */
void psk_features_compare_predicates(const PskFeatureSources *sources,
                                     const PskPhraseProfile *first, const PskPhraseProfile *second,
                                     float *features);

/* Those that come from the phrases' sentences and articles. `profiles` has all the event's. */
void psk_features_compare_contexts(const PskFeatureSources *sources, const PskEvent *event,
                                   const PskPhraseProfile *profiles, const PskLink *link,
                                   float *features);

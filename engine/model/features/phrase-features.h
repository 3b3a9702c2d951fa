/* The features of one Y and of two, for model/features/graph-features.c. */
#pragma once

#include "model/features/features.h"

/* What is looked up once for a phrase, and then compared with every other. */
typedef struct {
    const PskFrame *frame;
    gboolean is_reversed;
    const PskSenses *head;
    const PskSenses *idiom; /* the head with its particle, object or preposition: "step down" */
    const PskSenses *objects[PSK_MOST_OBJECTS];
    guint mentions[PSK_MOST_MENTIONS_COMPARED];
    guint n_mentions;
} PskPhraseProfile;

PskPhraseProfile psk_phrase_profile_make(const PskFeatureSources *sources,
                                         const PskCandidate *candidate, guint phrase,
                                         const PskFrame *frame);

void psk_features_fill_unary(const PskFeatureSources *sources, const PskCandidate *candidate,
                             guint phrase, const PskPhraseProfile *profile, float *features);

/* The pairwise features that the two templates settle by themselves. */
void psk_features_compare_wording(const PskFeatureSources *sources, const PskPhraseProfile *first,
                                  const PskPhraseProfile *second, float *features);

/* Those that come from the phrases' sentences and articles. `profiles` has all the event's. */
void psk_features_compare_use(const PskFeatureSources *sources, const PskCandidate *candidate,
                              const PskPhraseProfile *profiles, const PskLink *link,
                              float *features);

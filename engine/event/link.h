/* The evidence that one event holds for two of its phrases. */
#pragma once

#include "event/candidate.h"

enum { PSK_MOST_EXAMPLES = 2, PSK_MOST_MENTIONS_COMPARED = 5 };

typedef struct {
    guint phrases[2];
    /* The most alike pairs of mentions: from different stories where there are such, and never from
     * one sentence. There are none where both phrases occur in one sentence only. */
    guint examples[PSK_MOST_EXAMPLES][2];
    guint n_examples;
    float similarity;     /* of the first example's sentences */
    guint64 n_text_pairs; /* pairs of different stories, one for each phrase */
} PskLink;

/* The links of every two phrases, in the order of a graph's pairwise factors. */
PskLink *psk_links_find_all(const PskCandidate *candidate, guint *n_links);

/* An event's factor graph as feature values: a variable Z for the event and a Y for each phrase.
 * model/graph.h knows the features, and so the lengths of the rows. */
#pragma once

#include <glib.h>

enum { PSK_MOST_PHRASES = 30 };

/* Bit i stands for phrase i. */
typedef guint32 PskPhraseSet;

typedef struct {
    guint n_phrases;
    float *event;
    float *unary;    /* a row for each phrase */
    float *pairwise; /* a row for each two */
    /* For each article, the phrases that it holds, of which at most one may be true. */
    PskPhraseSet *articles;
    guint n_articles;
    /* For each phrase, those that may not be true with it, such as its opposites. */
    PskPhraseSet *conflicts;
} PskGraph;

typedef struct {
    gboolean z;
    PskPhraseSet y;
    double objective;
} PskAssignment;

static inline gboolean psk_phrase_set_has(PskPhraseSet set, guint phrase)
{
    return (set >> phrase & 1) != 0;
}

static inline PskPhraseSet psk_phrase_set_first(guint n)
{
    return ((PskPhraseSet)1 << n) - 1;
}

static inline guint psk_phrase_set_count(PskPhraseSet set)
{
    return __builtin_popcount(set);
}

/* Trains and scores the classifier of extract/event-noun.h on QANom (Klein and others, 2020), whose
 * crowd workers marked whether each candidate noun names an event in its sentence.
 *
 * A file is QANom's CSV, plain or compressed. Sentences are parsed with the words that it gives. */
#pragma once

#include <glib.h>

typedef struct {
    guint n_found; /* nouns taken for events */
    guint n_right;
} PskNounCounts;

typedef struct {
    guint n_nouns;
    guint n_events;
    PskNounCounts classifier;
    PskNounCounts wordnet; /* the control: every noun that WordNet derives a verb from */
} PskQanomScore;

gboolean psk_qanom_score(const char *path, PskQanomScore *score, GError **error);

/* Logistic regression by AdaGrad, with a ridge penalty. The same file gives the same weights. */
gboolean psk_qanom_train(const char *path, const char *weights, GError **error);

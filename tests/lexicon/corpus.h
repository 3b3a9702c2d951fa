/* Events and pairs that a test states by hand, pooled as a mine pools them. */
#pragma once

#include "../support/support.h"
#include "lexicon/pooling.h"

typedef struct {
    PskWordNet *wordnet;
    PskTyper *typer;
    PskPooling *pooling;
    PskArena *arena;
    GArray *pairs; /* of PskScoredPair */
    guint64 n_events;
} Corpus;

Corpus corpus_start(void);
void corpus_clear(Corpus *corpus);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Corpus, corpus_clear)

/* A template whose head, if it is not its first word, follows after a "|". It is passive if the
 * head then is not among its words. */
PskPhrase corpus_read_phrase(const char *text);

/* A pair with one event in each of `n_stories` stories from `first_story` up. */
void corpus_add(Corpus *corpus, const char *first, const char *second, const char *arg0,
                const char *arg1, guint first_story, guint n_stories);

/* Lends the PskPooled. */
const GPtrArray *corpus_pool(Corpus *corpus);

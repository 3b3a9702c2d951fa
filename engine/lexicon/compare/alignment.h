/* Aligns two texts: first their words (align-words.c), then their propositions
 * (align-propositions.c), whose rules in turn align the words that they hold. */
#pragma once

#include "lexicon/compare/words.h"
#include "model/features/contradiction.h"

typedef struct {
    const PskWordResources *resources;
    const PskParaphraseTable *table;
    const PskOpposites *opposites;
    gboolean with_wordnet;
} PskAligner;

typedef struct {
    const PskProposition *propositions[2];
    PskSlotMap map;
    guint n_slots;   /* that meet */
    float arguments; /* how well those match, on average */
    PskLikeness predicates;
} PskPropositionLink;

/* The degrees run from 0 to 1. */
typedef struct {
    PskText texts[2];
    PskPropositionLink *links; /* one to one, the best first */
    guint n_links;
    float contradiction;     /* opposite predicates over the same arguments */
    float swapped_roles;     /* "A sues B" and "B sues A" */
    float other_argument;    /* like predicates, with a name or an amount that differs */
    float other_preposition; /* "write to" and "write about" */
    float antonyms;          /* among the words that are left over */
} PskAlignment;

void psk_align_words(const PskAligner *aligner, PskAlignment *alignment);
void psk_align_propositions(const PskAligner *aligner, PskAlignment *alignment, PskArena *arena);

/* Raises a word of text `side` to the likeness, which is that of the first text to the second. */
void psk_word_align(PskWord *word, guint side, const PskWord *partner, PskLikeness likeness);

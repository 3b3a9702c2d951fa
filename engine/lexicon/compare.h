/* Compares two texts: whether they report one event, and whether the first implies the second.
 *
 * Both texts are read into propositions and words (compare/words.h), which are aligned through the
 * lexicon and WordNet (compare/alignment.h). Two logistic regressions (compare/model.h) weigh what
 * was aligned and what was left over (compare/features.h). docs/comparing.md has the figures. */
#pragma once

#include "lexicon/compare/features.h"
#include "lexicon/compare/matches.h"
#include "lexicon/lexicon.h"

/* The work grows with the square of the length, so no more of a text than this is read. */
enum { PSK_MOST_COMPARED_BYTES = 10000 };

/* All zero, except for training and for the controls of an evaluation. */
typedef struct {
    gboolean without_wordnet; /* for relating words; lemmas and opposites still come from it */
    gboolean without_model;   /* features only */
    /* For texts that the lexicon was mined from: a rule counts as if it had one story less. */
    gboolean discount_own_story;
} PskCompareOptions;

typedef struct {
    double same_event;
    double entails;
    PskPredicateMatch *matches; /* the surest first */
    guint n_matches;
    PskCompareFeatures features;
    const char *texts[2]; /* as they were read: the matches' spans count in these */
} PskComparison;

/* Read-only once made, so threads share it. Each has its own scratch. */
typedef struct PskComparer PskComparer;
typedef struct PskCompareScratch PskCompareScratch;

/* Keeps nothing of the lexicon, which may be NULL for none. */
PskComparer *psk_comparer_new(const PskLexicon *lexicon, PskCompareOptions options, GError **error);
void psk_comparer_free(PskComparer *comparer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskComparer, psk_comparer_free)

PskCompareScratch *psk_compare_scratch_new(const PskComparer *comparer, GError **error);
void psk_compare_scratch_free(PskCompareScratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCompareScratch, psk_compare_scratch_free)

/* `texts` are UTF-8, two for each pair. All the results' memory is the arena's. */
void psk_comparer_compare(const PskComparer *comparer, PskCompareScratch *scratch,
                          const char *const *texts, guint n_pairs, PskArena *arena,
                          PskComparison *results);

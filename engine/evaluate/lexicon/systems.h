/* The comparer with and without each of its resources, run on labelled pairs. */
#pragma once

#include "base/task.h"
#include "evaluate/lexicon/text-pairs.h"
#include "lexicon/compare.h"

typedef enum {
    PSK_SYSTEM_WHOLE,
    PSK_SYSTEM_WITHOUT_WORDNET,
    PSK_SYSTEM_WITHOUT_LEXICON,
    PSK_N_SYSTEMS,
} PskSystem;

typedef struct {
    const PskTextPair *pairs;
    guint n_pairs;
    PskComparison *results[PSK_N_SYSTEMS]; /* one for each pair */
} PskSystemResults;

/* A comparison for each PskTextPair, in the arena. */
PskComparison *psk_compare_text_pairs(const GArray *pairs, const PskLexicon *lexicon,
                                      PskCompareOptions options, PskArena *arena,
                                      const PskTask *task, GError **error);

gboolean psk_systems_run(PskSystemResults *all, const GArray *pairs, const PskLexicon *lexicon,
                         PskArena *arena, const PskTask *task, GError **error);

/* The features of lexicon/rule-feature-list.h that need no corpus: the shapes of the two
 * predicates, and what WordNet says of their heads. */
#pragma once

#include "base/map.h"
#include "lexicon/lexicon.h"
#include "text/thesaurus.h"

/* A head as WordNet lists it: with its particle or preposition where WordNet has the two. */
typedef struct PskHead PskHead;

/* Predicates share their heads through `known`, a map to pointers that starts empty. */
const PskHead *psk_head_find(PskMap *known, const PskPredicate *predicate,
                             const PskWordNet *wordnet, PskThesaurus *thesaurus, PskArena *arena);

/* `heads` are those of the rule's predicates. */
void psk_form_features_fill(const PskRule *rule, const PskHead *const heads[2], float *features);

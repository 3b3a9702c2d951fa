/* Collects the extractions of one sentence from both extractors, and merges them.
 *
 * A proposition that both find is kept once, with both flags. Of those that join the same two
 * arguments only the surest stands. A pattern also gives way to the tree wherever the tree has read
 * the same words, since the tree sees attachments and the pattern only neighbours. Whatever loses,
 * or is too unsure, is kept as OVERRULED. */
#pragma once

#include "base/arena.h"
#include "extract/argument.h"
#include "extract/relation-phrase.h"

typedef struct PskExtractions PskExtractions;

PskExtractions *psk_extractions_new(const PskPredicateBuilder *builder,
                                    const PskConfidence *confidence);
void psk_extractions_free(PskExtractions *found);

/* Forgets the last sentence. The strings of the next one's propositions go to `arena`. */
void psk_extractions_start(PskExtractions *found, PskArena *arena, const PskSyntax *tree);

/* The phrase has the cue of its extractor. `second` is NULL if it has one slot. */
void psk_extractions_add(PskExtractions *found, const PskRelation *phrase, const PskNominal *first,
                         const PskNominal *second);

/* Appends a PskProposition for each extraction that lies wholly before `limit`. */
void psk_extractions_finish(PskExtractions *found, const PskNode *limit, GArray *propositions);

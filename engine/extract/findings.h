/* Gathers what both extractors find in one sentence, and merges it.
 *
 * A proposition that both find is kept once, with both flags. Of those that join the same two
 * arguments only the surest stands. A pattern also gives way to the tree wherever the tree has read
 * the same words, since the tree sees attachments and the pattern only neighbours. Whatever loses,
 * or is too unsure, is kept as OVERRULED. */
#pragma once

#include "base/arena.h"
#include "extract/argument.h"
#include "extract/wording.h"

typedef struct PskFindings PskFindings;

PskFindings *psk_findings_new(const PskConfidence *confidence);
void psk_findings_free(PskFindings *findings);

/* Forgets the last sentence. The strings of the next one's propositions go to `arena`. */
void psk_findings_start(PskFindings *findings, PskArena *arena, const PskSyntax *tree);

/* The phrase has two slots, and the cue of its extractor. */
void psk_findings_add(PskFindings *findings, const PskWording *phrase, const PskNominal *first,
                      const PskNominal *second);

/* Appends a PskProposition for each finding that lies wholly before `limit`. */
void psk_findings_finish(PskFindings *findings, const PskNode *limit, GArray *propositions);

/* Parsed sentences in, propositions and names out: both extractors, merged (extract/extractions.h).
 */
#pragma once

#include "base/arena.h"
#include "core/reading.h"
#include "extract/confidence.h"
#include "extract/event-noun.h"
#include "text/sentence.h"

/* One thread's workspace. It borrows its three arguments. */
typedef struct PskExtractor PskExtractor;

PskExtractor *psk_extractor_new(const PskWordTable *table, const PskEventNouns *nouns,
                                const PskConfidence *confidence);
void psk_extractor_free(PskExtractor *extractor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskExtractor, psk_extractor_free)

/* Reads a sentence that starts `offset` bytes into its passage. Of one that is cut off, only what
 * ends before the cut is kept. `certainties` are the parser's, or NULL. */
void psk_extractor_read(PskExtractor *extractor, const PskSentence *sentence,
                        const float *certainties, guint32 offset, gboolean is_cut, PskArena *arena);

/* Gives the passage the propositions and names read since the last call. */
void psk_extractor_fill(PskExtractor *extractor, PskPassage *passage, PskArena *arena);

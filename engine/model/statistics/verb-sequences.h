/* Which verbs keep company within the corpus's articles. Two that follow each other in a sentence
 * or a lead tell of two things, such as a cause and its effect. A lead that gives the title's
 * subject another verb more often says the same thing again. */
#pragma once

#include "core/day.h"
#include "text/wordnet.h"

typedef struct PskVerbSequences PskVerbSequences;

/* Keeps a pointer to `wordnet`. It starts with the conjunctions that were counted in a large
 * corpus, which a small one could not show. */
PskVerbSequences *psk_verb_sequences_new(const PskWordNet *wordnet, GError **error);
void psk_verb_sequences_free(PskVerbSequences *succession);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskVerbSequences, psk_verb_sequences_free)

void psk_verb_sequences_add_day(PskVerbSequences *succession, const PskDay *day);

/* Each is about 1 for a strong habit, and 0 for none or for equal heads. */
typedef struct {
    float successive;
    float conjoined; /* side by side: "shot and killed" */
    float restated;
} PskSequenceScores;

PskSequenceScores psk_verb_sequences_measure(const PskVerbSequences *succession, const char *head1,
                                             const char *head2);

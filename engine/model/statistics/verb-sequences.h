/* Which verbs follow each other within articles. Two that do so in a sentence or a lead tell of two
 * things, such as a cause and its effect. A lead that gives the title's subject another verb more
 * often says the same thing again. */
#pragma once

#include "base/counts.h"
#include "core/day.h"
#include "text/wordnet.h"

void psk_verb_sequences_count_day(PskMap *counts, const PskDay *day, const PskWordNet *wordnet);

/* Each is about 1 for two verbs that often meet so, and 0 for none or for equal heads. */
typedef struct {
    float successive;
    float conjoined; /* side by side: "shot and killed" */
    float restated;
} PskSequenceScores;

/* `conjoined` is data/words/conjoined-verbs.txt: what a large corpus shows and a small one cannot.
 */
PskSequenceScores psk_verb_sequences_measure(const PskMap *counts, GHashTable *conjoined,
                                             const char *head1, const char *head2);

/* Names that the parser would miss, above all in Title Case, where capitals do not show them.
 *
 * The parser is nearly always right when it calls a word of such a headline a name, but it misses
 * names made of everyday words, and may find a verb in one. So a name that is known from elsewhere
 * is folded into one token before parsing, and unfolded in the tree. A name is known if the
 * article's own lead spells it with capitals, or if it is in data/words/extract/names.txt.
 *
 * In any letter case, the quoted name of a work is folded too. */
#pragma once

#include "extract/substring.h"
#include "text/sentence.h"

/* Whether the parser takes the sentence to be in Title Case or in capitals. */
gboolean psk_sentence_hides_names(const PskSentence *sentence);

/* A new sentence with a token for each known name, or NULL if there is none. `lead` may be empty.
 */
PskSentence *psk_fold_names(const PskWordTable *table, const PskSentence *sentence, PskSubstr lead);

/* Gives `sentence` the tree of `folded`, whose lemmas it borrows. `certainties` comes in with one
 * for each folded token, and has room for one for each of the sentence's. */
void psk_unfold_names(const PskSentence *folded, PskSentence *sentence, float *certainties);

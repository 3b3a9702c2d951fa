/* Reads back the rules and senses of a result, as they were mined. What is read lives in the
 * lexicon's arena and predicates. A method that mines no lexicon has none. */
#pragma once

#include "lexicon/candidate.h"
#include "store/records.h"

/* An array of PskCandidate: the rules by rank, and with `all` then the others that were kept. */
GArray *psk_result_load_candidates(const PskResult *result, gboolean all, PskLexicon *lexicon,
                                   GError **error);

/* Fills in the lexicon's senses, without ranks, and its prior. */
gboolean psk_result_load_senses(const PskResult *result, PskLexicon *lexicon, GError **error);

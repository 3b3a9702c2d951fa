#pragma once

#include "api/paraspike.h"
#include "lexicon/compare.h"
#include "query/query.h"

/* See psk_miner_find(). */
PskPairList *psk_pair_list_new(PskQuery *query, const char *phrase, GError **error);

/* See psk_paraphraser_compare(). */
PskPairList *psk_pair_list_new_from_matches(const PskComparison *comparison);

#pragma once

#include "api/paraspike.h"
#include "query/query.h"

/* See psk_miner_find(). */
PskPairList *psk_pair_list_new(PskQuery *query, const char *phrase, GError **error);

#pragma once

#include "api/paraspike.h"
#include "query/lookup.h"

/* See psk_paraphraser_look_up(). */
PskRuleList *psk_rule_list_new(const PskLookup *lookup);

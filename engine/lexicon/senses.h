/* Groups predicates into senses, one for each meaning.
 *
 * 1. The best rule that no sense holds yet starts one. The predicate that agrees best with the
 *    members joins, again and again. It needs a rule with one and a sure link to another, and a
 * member weighs by its stories inside the sense. So "fire" stands with "sack" in one sense and with
 * "launch" in another, but cannot bring those together.
 * 2. A rare predicate has met one member only. It joins that member's main sense, if its rule is
 *    very sure and has the sense's types. A rule with other types is a sense of its own.
 * 3. One-way rules add their other end, as a member that entails the sense or is entailed by it. */
#pragma once

#include "lexicon/pooling.h"
#include "model/features/contradiction.h"

/* `ranked` holds the scored PskPooled, the rules first. Returns an array of PskSense, by rank,
 * which point into `arena`. */
GArray *psk_senses_find(const GPtrArray *ranked, const PskOpposites *opposites, PskArena *arena);

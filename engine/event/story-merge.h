/* Merges the groups of one story that state one fact with differently worded arguments.
 *
 * Outside a story that would be unsafe. Inside one, an argument may be a looser match ("Stone's
 * sentence", "prison sentence"), a synonym, a description that the story gives a name ("composer",
 * "Morricone"), or any common noun that takes the same phrase ("FBI" and "agents" arrest Maxwell).
 */
#pragma once

#include "event/group.h"
#include "event/match.h"

/* Each group of `closing` may take in others of `closing`, and those of `next`, the day after,
 * which may be NULL. A group that is taken in is left empty. */
void psk_groups_merge_in_stories(const PskMatcher *matcher, GPtrArray *closing, GPtrArray *next);

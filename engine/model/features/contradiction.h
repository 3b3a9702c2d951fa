/* Whether two predicates over the same arguments say the opposite of each other.
 *
 * It counts the reversals between them: a "not", a governing verb such as "refuse", heads that are
 * opposites, and other words that are. An odd count is a contradiction: "not go to" and "go to",
 * "test negative" and "test positive", "cancel launch of" and "launch". An even count is none: "not
 * accept" and "reject". Opposites come from WordNet and from data/words/opposites.txt. */
#pragma once

#include "core/event.h"
#include "text/thesaurus.h"

/* Threads may share it. */
typedef struct PskOpposites PskOpposites;

/* Keeps the pointer. */
PskOpposites *psk_opposites_new(PskThesaurus *thesaurus, GError **error);
void psk_opposites_free(PskOpposites *opposites);

gboolean psk_phrases_contradict(const PskOpposites *opposites, const PskPhrase *one,
                                const PskPhrase *other);

/* Whether its head is such a verb as "cancel", "lift" or "block". */
gboolean psk_predicate_undoes_object(const PskOpposites *opposites, const PskPredicate *predicate);

/* Takes the links between such phrases out of the event. */
void psk_event_drop_contradictions(PskEvent *event, const PskOpposites *opposites);

/* Whether the particles or the prepositions are opposites: "up" and "down". */
gboolean psk_predicates_have_opposite_links(const PskOpposites *opposites,
                                            const PskPredicate *first, const PskPredicate *second);

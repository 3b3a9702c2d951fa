/* A result as a whole, for a release, which cannot afford a look-up for each pair, rule or story.
 */
#pragma once

#include "base/map.h"
#include "lexicon/candidate.h"
#include "query/events.h"

/* Fills in the `PskPair *` of each pair id in the map, with the instances that are not hidden and
 * without features. It stays NULL for a pair that the ranking lacks. Their texts last while the
 * query is held. */
gboolean psk_query_load_pairs(PskQuery *query, PskMap *pairs, PskArena *arena, GError **error);

typedef struct {
    const PskRuleSupport *items; /* the surest first */
    guint n;
} PskRuleSupports;

/* For each rule of psk_query_load_lexicon()'s lexicon, the supports that corrections leave. */
PskRuleSupports *psk_query_load_supports(PskQuery *query, const PskLexicon *lexicon,
                                         PskArena *arena, GError **error);

/* As psk_query_load_event(), but with all of its phrases: an instance may cite any of them. */
PskEvent *psk_query_load_whole_event(PskQuery *query, guint64 id, GError **error);

/* Chirps keeps every phrase, but a PskPhraseSet has room for only so many. */
PskEvent psk_event_view_best_phrases(const PskEvent *event);

/* The members of all stories, hidden ones too. Those of a story come earliest first. */
gboolean psk_query_for_each_member(PskQuery *query, PskMemberFunc visit, gpointer user_data,
                                   GError **error);

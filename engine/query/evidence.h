/* The news behind a pair. */
#pragma once

#include "query/ranking.h"

/* Two sentences of one event. Slots and arguments are in the pair's order, in the mentions too. */
typedef struct {
    guint64 event;
    PskDate day; /* the event's first */
    PskDate last_day;
    PskSlotMap map;                   /* from the pair's slots to the event's arguments */
    const char *args[PSK_MOST_SLOTS]; /* "" past the last */
    gboolean of_binary_verbs;         /* both predicates have two slots, and neither is a noun */
    PskMention mentions[2];           /* of template 1 and of template 2 */
} PskEvidenceExample;

typedef struct {
    PskPair pair;                 /* as the ranking has it, and with its features */
    PskEvidenceExample *examples; /* the best event's first; an event's lie together */
    guint n_examples;
    PskArena *arena; /* holds all of the above */
} PskPairEvidence;

/* Up to `most` examples in the scope; 0 is no limit. An outlet keeps those with a sentence of its
 * own. Fails with PSK_ERROR_NOT_FOUND for a pair that is not in the ranking. */
PskPairEvidence *psk_query_load_evidence(PskQuery *query, guint64 pair, const PskScope *scope,
                                         guint most, GError **error);
void psk_pair_evidence_free(PskPairEvidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairEvidence, psk_pair_evidence_free)

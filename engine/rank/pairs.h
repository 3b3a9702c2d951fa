/* Gathers the evidence of events into pairs of templates, and ranks the pairs. */
#pragma once

#include "core/event.h"
#include "core/pair.h"

typedef struct PskPairTable PskPairTable;

PskPairTable *psk_pair_table_new(gboolean needs_two_outlets);
void psk_pair_table_free(PskPairTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairTable, psk_pair_table_free)

/* Counts one event for the pair of the link's phrases, and adds `strength` to the pair's score.
 * Events come in the order of their days. Returns the pair's index, or -1 where the link is no new
 * evidence: it has no example, it lacks the two outlets that the table needs, or the pair already
 * has those two sentences. */
int psk_pair_table_add(PskPairTable *table, const PskEvent *event, const PskLink *link,
                       float strength);

guint psk_pair_table_get_size(const PskPairTable *table);

/* Pairs stay where they are. Their instances, arguments and ranks are set by ranking. */
PskPair *psk_pair_table_get(const PskPairTable *table, guint index);
const PskPair *psk_pair_table_find(const PskPairTable *table, guint64 id);

/* How many different arguments the pair has had, in the slot that has had fewer. */
guint psk_pair_table_count_arguments(const PskPairTable *table, guint index);

/* How many stories it has been in. An event outside any story counts as one. */
guint psk_pair_table_count_stories(const PskPairTable *table, guint index);

/* Returns the table's PskPairs, best first. */
GPtrArray *psk_pair_table_rank(PskPairTable *table);

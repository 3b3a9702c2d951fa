/* The sentences behind the clusters of a distributional method, and the pairs that they support.
 *
 * These methods know nothing of days, so an "event" here is two arguments that several members of
 * a cluster have joined at any time, dated by its first mention. Two members are listed as a pair
 * only where such an event shows them in different sentences. */
#pragma once

#include "base/date.h"
#include "core/reading.h"
#include "rank/clusters.h"
#include "rank/compare/merge.h"
#include "rank/pairs.h"

typedef struct PskWitnesses PskWitnesses;

/* Keeps a pointer to `clusters`, which is from psk_relations_merge(). */
PskWitnesses *psk_witnesses_new(const GPtrArray *clusters, PskMethodKind method);
void psk_witnesses_free(PskWitnesses *witnesses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskWitnesses, psk_witnesses_free)

/* Takes the project's propositions in the order of time, and copies those that it needs. */
void psk_witnesses_offer(PskWitnesses *witnesses, const PskReading *reading,
                         const PskPassage *passage, const PskProposition *proposition);

/* Gives the next event that supports a pair, having added it to `pairs`, or NULL at the end. The
 * witnesses must outlive it. */
PskEvent *psk_witnesses_next_event(PskWitnesses *witnesses, PskPairTable *pairs);

/* After the last event: adds the clusters, with only those members that the project itself has. */
void psk_witnesses_add_clusters(const PskWitnesses *witnesses, PskClusterTable *table);

/* The sentences behind the clusters of a distributional method, and the pairs that they support.
 *
 * These methods know nothing of days, so an "event" here is two arguments that several members of
 * a cluster have joined at any time, dated by its first mention. Two members are listed as a pair
 * only where such an event shows them in different sentences. */
#pragma once

#include "base/date.h"
#include "core/reading.h"
#include "rank/clusters.h"
#include "rank/distributional/merge.h"
#include "rank/pairs.h"

typedef struct PskClusterEvidence PskClusterEvidence;

/* Keeps a pointer to `clusters`, which is from psk_extensions_merge(). */
PskClusterEvidence *psk_cluster_evidence_new(const GPtrArray *clusters,
                                             const PskSimilarity *similarity);
void psk_cluster_evidence_free(PskClusterEvidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskClusterEvidence, psk_cluster_evidence_free)

/* Takes the project's propositions in the order of time, and copies those that it needs. */
void psk_cluster_evidence_offer(PskClusterEvidence *evidence, const PskProposition *proposition);

/* Gives the next event that supports a pair, having added it to `pairs`, or NULL at the end. The
 * evidence must outlive it. */
PskEvent *psk_cluster_evidence_next_event(PskClusterEvidence *evidence, PskPairTable *pairs,
                                          gboolean needs_two_outlets);

/* After the last event: adds the clusters, with only those members that the project itself has. */
void psk_cluster_evidence_add_clusters(const PskClusterEvidence *evidence, PskClusterTable *table);

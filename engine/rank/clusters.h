/* Clusters of templates, gathered and ranked. Equal clusters become one. */
#pragma once

#include "core/cluster.h"
#include "rank/evidence.h"

typedef struct PskClusterTable PskClusterTable;

PskClusterTable *psk_cluster_table_new(void);
void psk_cluster_table_free(PskClusterTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskClusterTable, psk_cluster_table_free)

/* Copies the members, whose slots agree with one another. Where the cluster is there already, each
 * member keeps its better score and adds up its events. A cluster ranks by its best `merit`. */
void psk_cluster_table_add(PskClusterTable *table, const PskPhrase *members, guint n_members,
                           double merit);

/* The phrases that the event's assignment holds, each with `merit` as its score. */
void psk_cluster_table_add_event(PskClusterTable *table, const PskEvidence *event, double merit);

/* Returns the table's PskClusters, best first. */
GPtrArray *psk_cluster_table_rank(PskClusterTable *table);

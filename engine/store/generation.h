/* Writing a method's result. A generation is written beside the current one, in short transactions,
 * and takes its place in one commit, so readers see one or the other and a killed mine loses
 * nothing. It holds the project's job meanwhile. store/results.h reads it back. */
#pragma once

#include "core/day.h"
#include "lexicon/candidate.h"
#include "store/job.h"
#include "store/records.h"

/* Deletes what every method has mined. Their summaries stay, marked with this layout. */
gboolean psk_store_drop_results(PskStore *store, GError **error);
enum { PSK_LAYOUT_DROPPED = -1 };

typedef struct PskGeneration PskGeneration;

/* Also clears away what a killed mine has left. */
PskGeneration *psk_generation_begin(PskStore *store, PskMethod method, GError **error);

/* Abandons the generation, unless it was committed. */
void psk_generation_free(PskGeneration *generation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGeneration, psk_generation_free)

/* Stores which of the day's readings are in which story. Days come in order. */
gboolean psk_generation_add_stories(PskGeneration *generation, const PskDay *day, GError **error);

/* Each copies its record, and the kinds may come in any mix. No transaction stays open between
 * calls. Events' ids are unique, and those of one story take least room side by side. Pairs come in
 * the order of their `rank`, all with features or all without. Clusters are kept in the order of
 * theirs. A pair's instances point into events of the same generation. */
gboolean psk_generation_add_event(PskGeneration *generation, const PskEvent *event, GError **error);
gboolean psk_generation_add_burst(PskGeneration *generation, const PskBurst *burst, GError **error);
gboolean psk_generation_add_pair(PskGeneration *generation, const PskPair *pair, GError **error);
gboolean psk_generation_add_cluster(PskGeneration *generation, const PskCluster *cluster,
                                    GError **error);

/* These are kept in the order of their coming. store/rules.h reads them back. */
gboolean psk_generation_add_candidate(PskGeneration *generation, const PskCandidate *candidate,
                                      GError **error);
gboolean psk_generation_add_sense(PskGeneration *generation, const PskSense *sense, GError **error);
gboolean psk_generation_add_prior(PskGeneration *generation, GBytes *counts, GError **error);

/* Makes it the method's result; freeing it then drops the one before. The counts of what was added,
 * the feature stamp and the formats are recorded with it. */
gboolean psk_generation_commit(PskGeneration *generation, const PskProvenance *provenance,
                               GError **error);

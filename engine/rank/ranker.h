/* A ranker makes one ranking. It holds what a method is given, and the pairs and clusters that it
 * fills. One thread uses it at a time. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "model/distribution-counts.h"
#include "model/features/contradiction.h"
#include "model/forest.h"
#include "rank/alignment-counts.h"
#include "rank/clusters.h"
#include "rank/pairs.h"

typedef void (*PskPropositionFunc)(const PskProposition *proposition, gpointer user_data);

/* The way to the project. The first two are for a method that finds events of its own. */
typedef struct {
    /* Visits the two-slot verbs and copulas that count as news, in the order of time: the
     * project's own, or else those of its background, if it has one. */
    gboolean (*walk)(gpointer data, gboolean in_background, PskPropositionFunc visit,
                     gpointer user_data, GError **error);
    gboolean (*save_event)(gpointer data, PskEvent *event, GError **error);
    /* A day's PSK_EVIDENCE_FEATURES, for a method that uses pair weights. */
    GBytes *(*load_features)(gpointer data, PskDate day, GError **error);
    gpointer data;
} PskCorpusAccess;

typedef struct {
    const PskMethodSettings *settings;
    const PskOpposites *opposites; /* NULL where conflicts are allowed */
    const PskForest *forest;
    gboolean keeps_all; /* even the pairs that are all but ruled out */
    PskCorpusAccess corpus;
    const PskTask *task;
    const PskPrior *prior; /* or NULL */
    PskPrior *new_prior;   /* for the method to fill with its counts, or NULL */
    /* The features that the lexicon reads of every pair, even of one that is ruled out. */
    const guint *selection;
    guint n_selected;

    PskPairTable *pairs;
    PskAlignmentCounts *aligned;
    PskDistributionCounts *distribution; /* filled for a method that uses pair weights */
    PskClusterTable *clusters;
    GPtrArray *arenas; /* one for each worker, for the pairs' features */
    float *selected;   /* those features, in a row for each pair of the table */
} PskRanker;

/* Makes the tables. */
void psk_ranker_init(PskRanker *ranker);
void psk_ranker_clear(PskRanker *ranker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskRanker, psk_ranker_clear)

/* Frees the features of the pairs, but not the selected ones. */
void psk_ranker_drop_features(PskRanker *ranker);

/* Gives the pairs their `chirps_score`. */
void psk_ranker_score_aligned(PskRanker *ranker, guint n_days_collected);

/* Adds the event's true phrases as a cluster, and each two of them as a pair, worth `merit`. */
void psk_ranker_add_assignment(PskRanker *ranker, const PskEvidence *event, double merit);

/* The `add_event` and the `finish` of a method that ranks by its assignments' objectives. */
void psk_ranker_add_by_objective(PskRanker *ranker, const PskEvidence *event);
GPtrArray *psk_ranker_finish_by_score(PskRanker *ranker, GError **error);

/* How many of the ranked PskPairs have at least that strength. */
guint psk_pairs_count_at_least(const GPtrArray *ranked, double least);

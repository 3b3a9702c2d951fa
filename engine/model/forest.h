/* The classifier of pairs and of rules: a linear part plus small boosted trees, and a
 * calibration that turns their sum into a confidence. model/learn/boosting.h trains it. Its file:
 *
 *     paraspike-combined 1
 *     calibration 0.95 0.02          # confidence = sigmoid(0.95 score + 0.02)
 *     bias -1.2
 *     linear events 0.7 0 4.6        # weight, and the range that the value is held to, if any
 *     tree ( events 1.5 -0.02 0.03 ) # a feature, a threshold, up to it, above it; they nest
 *     word say -0.8                  # a word that only one of a pair's templates has
 */
#pragma once

#include "model/feature.h"
#include "model/word-weights.h"

enum { PSK_TREE_DEPTH = 4, PSK_TREE_LEAVES = 1 << PSK_TREE_DEPTH };

/* A complete tree, so that a walk takes no branch. Node 1 is the root, node n's children are 2n
 * and 2n + 1, and leaf i is node PSK_TREE_LEAVES + i. */
typedef struct {
    guint16 features[PSK_TREE_LEAVES];
    float thresholds[PSK_TREE_LEAVES];
    float leaves[PSK_TREE_LEAVES];
} PskTree;

typedef struct {
    float weight;
    float low;
    float high;
} PskLinearTerm;

/* The features that a forest reads: PSK_N_PAIR_FEATURES at most. Zeros stand for a pair's. */
typedef struct {
    const PskFeature *items;
    guint n;
} PskFeatureTable;

static inline PskFeatureTable psk_feature_table_resolve(PskFeatureTable table)
{
    return table.items ? table
                       : (PskFeatureTable){psk_feature_get(PSK_SCOPE_PAIR, 0), PSK_N_PAIR_FEATURES};
}

/* The feature's index, or -1. */
int psk_feature_table_find(PskFeatureTable table, const char *name);

/* Read-only once loaded. */
typedef struct {
    PskFeatureTable features;
    double slope;
    double intercept;
    double bias;
    PskLinearTerm terms[PSK_N_PAIR_FEATURES];
    GArray *trees; /* PskTree */
    PskWordWeights *words;
    char *text; /* of its file */
} PskForest;

/* A NULL path is the shipped file, weights/combined.weights. */
PskForest *psk_forest_load(const char *path, GError **error);

/* `name` is for messages. */
PskForest *psk_forest_parse(const char *name, const char *text, GError **error);

/* The same two, for a forest over other features than a pair's. */
PskForest *psk_forest_load_over(PskFeatureTable features, const char *path, GError **error);
PskForest *psk_forest_parse_over(PskFeatureTable features, const char *name, const char *text,
                                 GError **error);

/* One that scores everything 0, and has no text. */
PskForest *psk_forest_new(PskFeatureTable features);
void psk_forest_free(PskForest *forest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskForest, psk_forest_free)

/* The text of a file for it. `comment` may be NULL. */
char *psk_forest_format(const PskForest *forest, const char *comment);

/* A hash of the values, which comments do not change. */
guint64 psk_forest_get_stamp(const PskForest *forest);

/* `features` has a value for each of the forest's. */
double psk_forest_score(const PskForest *forest, const float *features);

/* The same, with what the words of the pair's two templates add. */
double psk_forest_score_pair(const PskForest *forest, const float *features, const char *first,
                             const char *second);

/* The chance that a pair with this score is right. */
double psk_forest_calibrate(const PskForest *forest, double score);

/* Makes `node` and all below it one leaf. */
void psk_tree_set_leaf(PskTree *tree, guint node, float value);

static inline float psk_tree_walk(const PskTree *tree, const float *features)
{
    guint node = 1;
#pragma GCC unroll 4
    for (int level = 0; level < PSK_TREE_DEPTH; level++)
        node = 2 * node + (features[tree->features[node]] > tree->thresholds[node]);
    return tree->leaves[node - PSK_TREE_LEAVES];
}

#include "model/learn/tree.h"

#include "base/order.h"

#include <math.h>

static const double FEATURE_SHARE = 0.3;
static const double THRESHOLD_SHARE = 0.25;
static const double LEAF_PENALTY = 10;
/* A row adds at most 0.25, so this is some twenty rows or more. */
static const double LEAST_LEAF_HESSIAN = 4;

static int compare_floats(const void *first, const void *second)
{
    return PSK_COMPARE(*(const float *)first, *(const float *)second);
}

/* An edge lies midway between two values, where rounding in a file cannot move a value across. */
static guint find_edges(const float *sorted, guint n, float *edges)
{
    guint n_edges = 0, bin_start = 0;
    for (guint i = 1; i < n && n_edges + 1 < PSK_MOST_BINS; i++) {
        if (sorted[i] == sorted[i - 1])
            continue;
        guint run_end = i;
        while (run_end < n && sorted[run_end] == sorted[i])
            run_end++;
        guint fair_size = (n - bin_start) / (PSK_MOST_BINS - n_edges);
        if (i - bin_start >= fair_size || run_end - i >= fair_size) {
            edges[n_edges++] = (sorted[i - 1] + sorted[i]) / 2;
            bin_start = i;
        }
    }
    return n_edges;
}

PskBins *psk_bins_new(const float *values, guint n_rows, guint n_features)
{
    PskBins *bins = g_malloc0(sizeof(PskBins) + (gsize)n_rows * n_features);
    bins->n_rows = n_rows;
    bins->n_features = n_features;
    g_autofree float *sorted = g_new(float, n_rows + 1);
    for (gsize feature = 0; feature < n_features; feature++) {
        for (gsize row = 0; row < n_rows; row++)
            sorted[row] = values[row * n_features + feature];
        qsort(sorted, n_rows, sizeof *sorted, compare_floats);
        bins->n_edges[feature] = find_edges(sorted, n_rows, bins->edges[feature]);
        for (gsize place = feature; place < (gsize)n_rows * n_features; place += n_features) {
            guint bin = 0;
            for (guint edge = 0; edge < bins->n_edges[feature]; edge++)
                bin += values[place] > bins->edges[feature][edge];
            bins->bins[place] = (guint8)bin;
        }
    }
    return bins;
}

typedef struct {
    const PskBins *bins;
    const gint8 *signs;
    const PskSlope *slopes;
    double rate;
    GRand *random;
    PskTree tree;
} Grower;

typedef struct {
    guint number;
    guint *rows;
    guint n_rows;
    PskSlope sum;
    double least; /* the bounds that the signs of the splits above put on its leaves */
    double most;
} Node;

typedef struct {
    guint feature;
    guint edge;
    PskSlope below;
    double loss;
} Split;

static void add_slope(PskSlope *sum, PskSlope slope)
{
    sum->gradient += slope.gradient;
    sum->hessian += slope.hessian;
}

static PskSlope get_rest(const Node *node, PskSlope part)
{
    return (PskSlope){node->sum.gradient - part.gradient, node->sum.hessian - part.hessian};
}

static double get_step(const Node *node, PskSlope sum)
{
    double step = -sum.gradient / (sum.hessian + LEAF_PENALTY);
    return CLAMP(step, node->least, node->most);
}

static double get_loss(const Node *node, PskSlope sum)
{
    double step = get_step(node, sum);
    return step * sum.gradient + step * step * (sum.hessian + LEAF_PENALTY) / 2;
}

static void try_feature(const Grower *grower, const Node *node, guint feature,
                        const PskSlope *histogram, guint32 edges, Split *best)
{
    PskSlope below = {0};
    for (guint edge = 0; edge < grower->bins->n_edges[feature]; edge++) {
        add_slope(&below, histogram[edge]);
        PskSlope above = get_rest(node, below);
        if (!(edges >> edge & 1) || MIN(below.hessian, above.hessian) < LEAST_LEAF_HESSIAN ||
            grower->signs[feature] * (get_step(node, above) - get_step(node, below)) < 0)
            continue;
        double loss = get_loss(node, below) + get_loss(node, above);
        if (loss < best->loss)
            *best = (Split){feature, edge, below, loss};
    }
}

/* A bit for each edge to try: one at least. */
static guint32 draw_edges(GRand *random, guint n_edges)
{
    G_STATIC_ASSERT(PSK_MOST_BINS <= 32);
    guint sure_edge = g_rand_int_range(random, 0, (gint32)n_edges);
    guint32 edges = 0;
    for (guint edge = 0; edge < n_edges; edge++)
        edges |= (guint32)(edge == sure_edge || g_rand_double(random) < THRESHOLD_SHARE) << edge;
    return edges;
}

static gboolean find_split(const Grower *grower, const Node *node, Split *split)
{
    const PskBins *bins = grower->bins;
    double unsplit = get_loss(node, node->sum);
    *split = (Split){.loss = unsplit};
    if (node->number >= PSK_TREE_LEAVES)
        return FALSE;
    guint features[PSK_N_PAIR_FEATURES], n_drawn = 0;
    guint32 edges[PSK_N_PAIR_FEATURES];
    for (guint feature = 0; feature < bins->n_features; feature++)
        if (bins->n_edges[feature] > 0 && g_rand_double(grower->random) < FEATURE_SHARE) {
            edges[n_drawn] = draw_edges(grower->random, bins->n_edges[feature]);
            features[n_drawn++] = feature;
        }
    g_autofree PskSlope *histograms = g_new0(PskSlope, (gsize)(n_drawn + 1) * PSK_MOST_BINS);
    for (guint i = 0; i < node->n_rows; i++) {
        const guint8 *row = bins->bins + (gsize)node->rows[i] * bins->n_features;
        PskSlope slope = grower->slopes[node->rows[i]];
        for (gsize k = 0; k < n_drawn; k++)
            add_slope(&histograms[k * PSK_MOST_BINS + row[features[k]]], slope);
    }
    for (gsize k = 0; k < n_drawn; k++)
        try_feature(grower, node, features[k], histograms + k * PSK_MOST_BINS, edges[k], split);
    return split->loss < unsplit;
}

/* Moves the rows below the split to the front, and returns their number. */
static guint partition(const Grower *grower, const Node *node, const Split *split)
{
    const guint8 *column = grower->bins->bins + split->feature;
    guint n_below = 0;
    for (guint i = 0; i < node->n_rows; i++) {
        guint row = node->rows[i];
        if (column[(gsize)row * grower->bins->n_features] <= split->edge) {
            node->rows[i] = node->rows[n_below];
            node->rows[n_below++] = row;
        }
    }
    return n_below;
}

static void grow(Grower *grower, const Node *node)
{
    Split split;
    if (!find_split(grower, node, &split)) {
        psk_tree_set_leaf(&grower->tree, node->number,
                          (float)(grower->rate * get_step(node, node->sum)));
        return;
    }
    grower->tree.features[node->number] = split.feature;
    grower->tree.thresholds[node->number] = grower->bins->edges[split.feature][split.edge];
    guint n_below = partition(grower, node, &split);
    Node below = {2 * node->number, node->rows, n_below, split.below, node->least, node->most};
    Node above = {2 * node->number + 1,        node->rows + n_below, node->n_rows - n_below,
                  get_rest(node, split.below), node->least,          node->most};
    double middle = (get_step(node, below.sum) + get_step(node, above.sum)) / 2;
    if (grower->signs[split.feature] > 0)
        below.most = above.least = middle;
    else if (grower->signs[split.feature] < 0)
        below.least = above.most = middle;
    grow(grower, &below);
    grow(grower, &above);
}

PskTree psk_tree_grow(const PskBins *bins, const gint8 *signs, const PskSlope *slopes, guint *rows,
                      guint n_rows, double rate, GRand *random)
{
    Grower grower = {bins, signs, slopes, rate, random};
    Node root = {1, rows, n_rows, {0}, -INFINITY, INFINITY};
    for (guint i = 0; i < n_rows; i++)
        add_slope(&root.sum, slopes[rows[i]]);
    grow(&grower, &root);
    return grower.tree;
}

#include "model/forest.h"

#include "base/data.h"
#include "base/hash.h"
#include "model/model-file.h"
#include "model/sigmoid.h"

#define FILE_KIND "paraspike-combined"
enum { FILE_VERSION = 1 };

int psk_feature_table_find(PskFeatureTable table, const char *name)
{
    table = psk_feature_table_resolve(table);
    for (guint i = 0; i < table.n; i++)
        if (g_str_equal(table.items[i].name, name))
            return (int)i;
    return -1;
}

PskForest *psk_forest_new(PskFeatureTable features)
{
    PskForest *forest = g_new0(PskForest, 1);
    forest->features = psk_feature_table_resolve(features);
    g_assert(forest->features.n <= PSK_N_PAIR_FEATURES);
    forest->slope = 1;
    forest->trees = g_array_new(FALSE, FALSE, sizeof(PskTree));
    forest->words = psk_word_weights_new();
    return forest;
}

void psk_forest_free(PskForest *forest)
{
    g_array_unref(forest->trees);
    g_hash_table_unref(forest->words);
    g_free(forest->text);
    g_free(forest);
}

void psk_tree_set_leaf(PskTree *tree, guint node, float value)
{
    if (node >= PSK_TREE_LEAVES) {
        tree->leaves[node - PSK_TREE_LEAVES] = value;
        return;
    }
    tree->features[node] = 0;
    tree->thresholds[node] = INFINITY;
    psk_tree_set_leaf(tree, 2 * node, value);
    psk_tree_set_leaf(tree, 2 * node + 1, value);
}

double psk_forest_score(const PskForest *forest, const float *features)
{
    double score = forest->bias;
    for (guint i = 0; i < forest->features.n; i++) {
        const PskLinearTerm *term = &forest->terms[i];
        float value = MAX(features[i], term->low);
        score += term->weight * MIN(value, term->high);
    }
    for (guint i = 0; i < forest->trees->len; i++)
        score += psk_tree_walk(&g_array_index(forest->trees, PskTree, i), features);
    return score;
}

double psk_forest_score_pair(const PskForest *forest, const float *features, const char *first,
                             const char *second)
{
    return psk_forest_score(forest, features) +
           psk_word_weights_score(forest->words, first, second);
}

double psk_forest_calibrate(const PskForest *forest, double score)
{
    return psk_sigmoid(forest->slope * score + forest->intercept);
}

guint64 psk_forest_get_stamp(const PskForest *forest)
{
    g_autofree char *text = psk_forest_format(forest, NULL);
    return psk_hash_string(text);
}

static void append_node(GString *text, const PskFeature *features, const PskTree *tree, guint node)
{
    while (node < PSK_TREE_LEAVES && isinf(tree->thresholds[node]))
        node *= 2;
    if (node >= PSK_TREE_LEAVES) {
        psk_model_file_append_number(text, tree->leaves[node - PSK_TREE_LEAVES]);
        return;
    }
    g_string_append_printf(text, " ( %s", features[tree->features[node]].name);
    psk_model_file_append_number(text, tree->thresholds[node]);
    append_node(text, features, tree, 2 * node);
    append_node(text, features, tree, 2 * node + 1);
    g_string_append(text, " )");
}

static void append_term(GString *text, const PskFeature *feature, const PskLinearTerm *term)
{
    g_string_append_printf(text, "linear %s", feature->name);
    psk_model_file_append_number(text, term->weight);
    if (term->high < G_MAXFLOAT) {
        psk_model_file_append_number(text, term->low);
        psk_model_file_append_number(text, term->high);
    }
    g_string_append_printf(text, " # %s\n", feature->meaning);
}

char *psk_forest_format(const PskForest *forest, const char *comment)
{
    GString *text = psk_model_file_begin(FILE_KIND, FILE_VERSION, comment);
    g_string_append(text, "\ncalibration");
    psk_model_file_append_number(text, forest->slope);
    psk_model_file_append_number(text, forest->intercept);
    g_string_append(text, "\nbias");
    psk_model_file_append_number(text, forest->bias);
    g_string_append(text, "\n\n# linear FEATURE WEIGHT LEAST GREATEST\n");
    for (guint i = 0; i < forest->features.n; i++)
        if (forest->terms[i].weight != 0)
            append_term(text, &forest->features.items[i], &forest->terms[i]);
    g_string_append(text, "\n# tree ( FEATURE THRESHOLD UP-TO-IT ABOVE-IT )\n");
    for (guint i = 0; i < forest->trees->len; i++) {
        g_string_append(text, "tree");
        append_node(text, forest->features.items, &g_array_index(forest->trees, PskTree, i), 1);
        g_string_append_c(text, '\n');
    }
    psk_word_weights_format(forest->words, text);
    return g_string_free(text, FALSE);
}

/* The words of a line that are still to be read. */
typedef struct {
    const PskModelFile *file;
    PskFeatureTable features;
    const char *const *words;
    guint n_words;
} Line;

static gboolean take_word(Line *line, const char *word)
{
    if (line->n_words == 0 || !g_str_equal(*line->words, word))
        return FALSE;
    line->words++;
    line->n_words--;
    return TRUE;
}

static gboolean take_number(Line *line, double *number, GError **error)
{
    if (line->n_words == 0)
        return psk_model_file_fail(line->file, error, "a number is missing");
    line->n_words--;
    return psk_model_file_parse_number(line->file, *line->words++, number, error);
}

static gboolean take_feature(Line *line, guint *feature, GError **error)
{
    if (line->n_words == 0)
        return psk_model_file_fail(line->file, error, "a feature's name is missing");
    line->n_words--;
    int found = psk_feature_table_find(line->features, *line->words++);
    *feature = MAX(found, 0);
    return found >= 0 ||
           psk_model_file_fail(line->file, error,
                               "there is no feature \"%s\": correct the name, or train again",
                               line->words[-1]);
}

static gboolean take_node(Line *line, PskTree *tree, guint node, GError **error)
{
    double number = 0;
    if (!take_word(line, "(")) {
        if (!take_number(line, &number, error))
            return FALSE;
        psk_tree_set_leaf(tree, node, (float)number);
        return TRUE;
    }
    if (node >= PSK_TREE_LEAVES)
        return psk_model_file_fail(line->file, error, "a tree is deeper than %d", PSK_TREE_DEPTH);
    guint feature = 0;
    if (!take_feature(line, &feature, error) || !take_number(line, &number, error) ||
        !take_node(line, tree, 2 * node, error) || !take_node(line, tree, 2 * node + 1, error))
        return FALSE;
    tree->features[node] = feature;
    tree->thresholds[node] = (float)number;
    return take_word(line, ")") || psk_model_file_fail(line->file, error, "a \")\" is missing");
}

static gboolean take_tree(Line *line, PskForest *forest, GError **error)
{
    PskTree tree = {0};
    if (!take_node(line, &tree, 1, error))
        return FALSE;
    g_array_append_val(forest->trees, tree);
    return TRUE;
}

static gboolean take_term(Line *line, PskForest *forest, GError **error)
{
    guint feature = 0;
    double weight = 0, low = -G_MAXFLOAT, high = G_MAXFLOAT;
    if (!take_feature(line, &feature, error) || !take_number(line, &weight, error))
        return FALSE;
    if (line->n_words > 0 && (!take_number(line, &low, error) || !take_number(line, &high, error)))
        return FALSE;
    forest->terms[feature] = (PskLinearTerm){(float)weight, (float)low, (float)high};
    return TRUE;
}

static gboolean take_word_weight(Line *line, PskForest *forest, GError **error)
{
    if (line->n_words == 0)
        return psk_model_file_fail(line->file, error, "a word is missing");
    const char *word = *line->words++;
    line->n_words--;
    double weight = 0;
    if (!take_number(line, &weight, error))
        return FALSE;
    psk_word_weights_set(forest->words, word, (float)weight);
    return TRUE;
}

static gboolean take_statement(Line *line, PskForest *forest, GError **error)
{
    if (take_word(line, "tree"))
        return take_tree(line, forest, error);
    if (take_word(line, "linear"))
        return take_term(line, forest, error);
    if (take_word(line, "word"))
        return take_word_weight(line, forest, error);
    if (take_word(line, "bias"))
        return take_number(line, &forest->bias, error);
    if (take_word(line, "calibration"))
        return take_number(line, &forest->slope, error) &&
               take_number(line, &forest->intercept, error);
    return psk_model_file_fail(line->file, error,
                               "expected calibration, bias, linear, tree or word");
}

PskForest *psk_forest_parse_over(PskFeatureTable features, const char *name, const char *text,
                                 GError **error)
{
    g_autoptr(PskModelFile) file = psk_model_file_open(name, text, FILE_KIND, FILE_VERSION, error);
    if (!file)
        return NULL;
    g_autoptr(PskForest) forest = psk_forest_new(features);
    forest->text = g_strdup(text);
    for (Line line = {file, features}; (line.words = psk_model_file_next(file, &line.n_words));) {
        if (!take_statement(&line, forest, error))
            return NULL;
        if (line.n_words > 0) {
            psk_model_file_fail(file, error, "unexpected \"%s\"", *line.words);
            return NULL;
        }
    }
    return g_steal_pointer(&forest);
}

PskForest *psk_forest_parse(const char *name, const char *text, GError **error)
{
    return psk_forest_parse_over((PskFeatureTable){0}, name, text, error);
}

PskForest *psk_forest_load_over(PskFeatureTable features, const char *path, GError **error)
{
    g_autofree char *text = psk_model_file_read(path, error);
    return text ? psk_forest_parse_over(features, path, text, error) : NULL;
}

PskForest *psk_forest_load(const char *path, GError **error)
{
    g_autofree char *chosen = path ? g_strdup(path) : psk_data_dup_path("weights/combined.weights");
    return psk_forest_load_over((PskFeatureTable){0}, chosen, error);
}

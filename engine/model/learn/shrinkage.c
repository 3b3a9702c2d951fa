#include "model/learn/shrinkage.h"

#include "model/label/label.h"

/* So many labels move the weights half of the way. */
static const double HALFWAY = 30;

GPtrArray *psk_labels_select_shipped(const GPtrArray *labels)
{
    GPtrArray *shipped = g_ptr_array_new();
    for (guint i = 0; i < labels->len; i++)
        if (((const PskLabel *)labels->pdata[i])->is_shipped)
            g_ptr_array_add(shipped, labels->pdata[i]);
    return shipped;
}

double psk_labels_get_own_share(const GPtrArray *labels)
{
    g_autoptr(GPtrArray) shipped = psk_labels_select_shipped(labels);
    guint n_own = labels->len - shipped->len;
    return n_own > 0 && shipped->len > 0 ? n_own / (n_own + HALFWAY) : 1;
}

void psk_vector_shrink(PskVector *learned, const PskVector *base, double share)
{
    for (guint i = 0; i < PSK_VECTOR_LENGTH; i++)
        learned->values[i] = base->values[i] + share * (learned->values[i] - base->values[i]);
}

/* Adds `times` the scores of `more` to those of `sum`. */
static void add_forest(PskForest *sum, const PskForest *more, double times)
{
    sum->bias += times * more->bias;
    for (guint i = 0; i < sum->features.n; i++) {
        PskLinearTerm *term = &sum->terms[i], added = more->terms[i];
        if (added.weight == 0)
            continue;
        term->low = term->weight == 0 ? added.low : MIN(term->low, added.low);
        term->high = term->weight == 0 ? added.high : MAX(term->high, added.high);
        term->weight += (float)(times * added.weight);
    }
    for (guint i = 0; i < more->trees->len; i++) {
        PskTree tree = g_array_index(more->trees, PskTree, i);
        for (guint leaf = 0; leaf < PSK_TREE_LEAVES; leaf++)
            tree.leaves[leaf] *= (float)times;
        g_array_append_val(sum->trees, tree);
    }
    GHashTableIter words;
    g_hash_table_iter_init(&words, more->words);
    for (gpointer word, weight; g_hash_table_iter_next(&words, &word, &weight);) {
        const float *before = g_hash_table_lookup(sum->words, word);
        psk_word_weights_set(sum->words, word,
                             (before ? *before : 0) + (float)(times * *(const float *)weight));
    }
}

PskForest *psk_forest_shrink(const PskForest *learned, const PskForest *base, double share,
                             const char *comment, GError **error)
{
    g_autoptr(PskForest) sum = psk_forest_new(base->features);
    sum->slope = base->slope > 0 ? base->slope : 1;
    sum->intercept = base->intercept + share * (learned->intercept - base->intercept);
    add_forest(sum, base, (1 - share) * base->slope / sum->slope);
    add_forest(sum, learned, share * learned->slope / sum->slope);
    g_autofree char *text = psk_forest_format(sum, comment);
    return psk_forest_parse_over(base->features, "new weights", text, error);
}

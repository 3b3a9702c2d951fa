#include "model/learn/words.h"

#include "model/sigmoid.h"

enum { ROUNDS = 12, FEWEST_EXAMPLES = 3 };
static const double PENALTY = 3;

typedef struct {
    char *word;
    GArray *rows; /* guint: the examples that have it */
    double weight;
} Column;

static void column_free(gpointer data)
{
    Column *column = data;
    g_free(column->word);
    g_array_unref(column->rows);
    g_free(column);
}

/* In the order in which the words first occur. */
static GPtrArray *list_columns(const PskPairExample *examples, guint n_examples, guint fold)
{
    GPtrArray *columns = g_ptr_array_new_with_free_func(column_free);
    g_autoptr(GHashTable) by_word = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < n_examples; row++) {
        const char *const *templates = examples[row].templates;
        if (!templates[0] || psk_fold_of(examples[row].group) == fold)
            continue;
        g_autoptr(GPtrArray) words = psk_list_unshared_words(templates[0], templates[1]);
        for (guint i = 0; i < words->len; i++) {
            Column *column = g_hash_table_lookup(by_word, words->pdata[i]);
            if (!column) {
                column = g_new(Column, 1);
                *column =
                    (Column){g_strdup(words->pdata[i]), g_array_new(FALSE, FALSE, sizeof(guint))};
                g_hash_table_insert(by_word, column->word, column);
                g_ptr_array_add(columns, column);
            }
            g_array_append_val(column->rows, row);
        }
    }
    return columns;
}

static void take_step(Column *column, const PskPairExample *examples, float *scores)
{
    double gradient = PENALTY * column->weight, curvature = PENALTY;
    for (guint i = 0; i < column->rows->len; i++) {
        guint row = g_array_index(column->rows, guint, i);
        double chance = psk_sigmoid(scores[row]);
        gradient += chance - (examples[row].right ? 1 : 0);
        curvature += chance * (1 - chance);
    }
    double step = CLAMP(-gradient / curvature, -1, 1);
    column->weight += step;
    for (guint i = 0; i < column->rows->len; i++)
        scores[g_array_index(column->rows, guint, i)] += (float)step;
}

void psk_word_weights_fit(PskWordWeights *weights, const PskPairExample *examples,
                          const float *scores, guint n_examples, guint fold)
{
    g_autoptr(GPtrArray) columns = list_columns(examples, n_examples, fold);
    g_autofree float *sums = g_memdup2(scores, n_examples * sizeof *scores);
    for (int round = 1; round <= ROUNDS; round++) {
        for (guint i = 0; i < columns->len; i++) {
            Column *column = columns->pdata[i];
            if (column->rows->len < FEWEST_EXAMPLES)
                continue;
            take_step(column, examples, sums);
            if (round == ROUNDS)
                psk_word_weights_set(weights, column->word, (float)column->weight);
        }
    }
}

#include "model/learn/boosting.h"

#include "base/data.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/progress.h"
#include "model/label/label.h"
#include "model/learn/logistic.h"
#include "model/learn/tree.h"
#include "model/learn/words.h"
#include "model/model-file.h"

enum { SEED = 2013, MOST_TREES = 300, LEAST_OF_EACH_VERDICT = 10 };
static const double LINEAR_PENALTY = 30;
static const double LINEAR_SHARE = 0.6;
static const double RATE = 0.05;
static const double ROW_SHARE = 0.6;
static const double CALIBRATION_PENALTY = 0.1;

PskPairExample *psk_pair_examples_new(const GPtrArray *labels)
{
    PskPairExample *examples = g_new(PskPairExample, labels->len);
    for (guint i = 0; i < labels->len; i++) {
        const PskLabel *label = labels->pdata[i];
        guint64 heads =
            psk_hash_string(label->phrases[0].head) + psk_hash_string(label->phrases[1].head);
        examples[i] = (PskPairExample){label->features,
                                       label->gold != 0,
                                       psk_hash_mix(heads),
                                       {label->phrases[0].template, label->phrases[1].template}};
    }
    return examples;
}

static gboolean read_constraint(PskConstraints *constraints, const PskModelFile *file,
                                const char *const *words, guint n_words, GError **error)
{
    guint feature = 0;
    if (!psk_model_file_parse_feature(file, PSK_SCOPE_PAIR, words[0], &feature, error))
        return FALSE;
    if (n_words != 2 || !g_strv_contains((const char *[]){"+", "-", "unused", NULL}, words[1]))
        return psk_model_file_fail(file, error, "expected +, - or unused after the name");
    constraints->signs[feature] = (gint8)((*words[1] == '+') - (*words[1] == '-'));
    constraints->unused[feature] = constraints->signs[feature] == 0;
    return TRUE;
}

gboolean psk_constraints_load(PskConstraints *constraints, const char *path, GError **error)
{
    *constraints = (PskConstraints){0};
    g_autofree char *name =
        path ? g_strdup(path) : psk_data_dup_path("weights/combined.constraints");
    g_autofree char *text = psk_model_file_read(name, error);
    g_autoptr(PskModelFile) file =
        text ? psk_model_file_open(name, text, "paraspike-constraints", 1, error) : NULL;
    if (!file)
        return FALSE;
    guint n_words = 0;
    for (const char *const *words; (words = psk_model_file_next(file, &n_words));)
        if (!read_constraint(constraints, file, words, n_words, error))
            return FALSE;
    return TRUE;
}

typedef struct {
    const PskPairExample *examples;
    guint n_examples;
    const PskConstraints *constraints;
    const PskTask *task;
    /* Forest i has not seen fold i. The last has seen them all. */
    PskForest *forests[PSK_FOLDS + 1];
} Training;

static void training_clear(Training *training)
{
    for (guint i = 0; i <= PSK_FOLDS; i++)
        g_clear_pointer(&training->forests[i], psk_forest_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Training, training_clear)

/* The range keeps a larger corpus, with larger counts, from carrying a term beyond the labels. */
static void fit_linear_part(PskForest *forest, const PskLogisticProblem *problem)
{
    double weights[PSK_N_PAIR_FEATURES];
    forest->bias = LINEAR_SHARE * psk_logistic_fit(problem, weights);
    for (guint i = 0; i < problem->n_columns && problem->n_rows > 0; i++) {
        PskLinearTerm *term = &forest->terms[i];
        *term = (PskLinearTerm){LINEAR_SHARE * weights[i], G_MAXFLOAT, -G_MAXFLOAT};
        for (gsize row = 0; row < problem->n_rows; row++) {
            term->low = MIN(term->low, problem->values[row * problem->n_columns + i]);
            term->high = MAX(term->high, problem->values[row * problem->n_columns + i]);
        }
    }
}

static void boost(PskForest *forest, const PskLogisticProblem *problem, const PskTask *task)
{
    guint n = problem->n_rows;
    g_autofree PskBins *bins = psk_bins_new(problem->values, n, problem->n_columns);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autofree double *scores = g_new(double, n);
    g_autofree PskSlope *slopes = g_new(PskSlope, n);
    g_autofree guint *rows = g_new(guint, n);
    for (gsize row = 0; row < n; row++)
        scores[row] = psk_forest_score(forest, problem->values + row * problem->n_columns);
    while (forest->trees->len < MOST_TREES && psk_task_check(task, NULL)) {
        guint n_drawn = 0;
        for (guint row = 0; row < n; row++) {
            if (g_rand_double(random) >= ROW_SHARE)
                continue;
            double chance = psk_sigmoid(scores[row]);
            slopes[row] = (PskSlope){chance - problem->targets[row], chance * (1 - chance)};
            rows[n_drawn++] = row;
        }
        PskTree tree = psk_tree_grow(bins, problem->signs, slopes, rows, n_drawn, RATE, random);
        g_array_append_val(forest->trees, tree);
        for (gsize row = 0; row < n; row++)
            scores[row] += psk_tree_walk(&tree, problem->values + row * problem->n_columns);
    }
}

static void train_without_fold(guint fold, guint worker, gpointer user_data)
{
    Training *training = user_data;
    PskFeatureTable features = psk_feature_table_resolve(training->constraints->features);
    g_autofree float *values = g_new(float, (gsize)training->n_examples *features.n);
    g_autofree float *targets = g_new(float, training->n_examples);
    gsize n = 0;
    for (guint i = 0; i < training->n_examples; i++) {
        const PskPairExample *example = &training->examples[i];
        if (psk_fold_of(example->group) == fold)
            continue;
        for (guint j = 0; j < features.n; j++)
            values[n * features.n + j] =
                training->constraints->unused[j] ? 0 : example->features[j];
        targets[n++] = example->right ? 1 : 0;
    }
    PskLogisticProblem problem = {
        n, features.n, values, targets, NULL, training->constraints->signs, LINEAR_PENALTY,
    };
    training->forests[fold] = psk_forest_new(features);
    fit_linear_part(training->forests[fold], &problem);
    boost(training->forests[fold], &problem, training->task);
}

static const PskForest *get_blind_forest(const Training *training, guint example)
{
    return training->forests[psk_fold_of(training->examples[example].group)];
}

/* The number of trees with the least log loss out of fold. */
static guint choose_size(const Training *training)
{
    double losses[MOST_TREES + 1] = {0};
    for (guint i = 0; i < training->n_examples; i++) {
        const PskPairExample *example = &training->examples[i];
        const PskForest *forest = get_blind_forest(training, i);
        double score = psk_forest_score(forest, example->features);
        for (guint size = MOST_TREES; size > 0; size--) {
            losses[size] += log1p(exp(example->right ? -score : score));
            score -=
                psk_tree_walk(&g_array_index(forest->trees, PskTree, size - 1), example->features);
        }
    }
    guint best = 1;
    for (guint size = 2; size <= MOST_TREES; size++)
        if (losses[size] < losses[best])
            best = size;
    return best;
}

static void fit_words_and_calibrate(Training *training, double *confidences)
{
    guint n = training->n_examples;
    g_autofree float *scores = g_new(float, n);
    g_autofree float *targets = g_new(float, n);
    g_autofree float *importances = g_new(float, n);
    for (guint i = 0; i < n; i++) {
        scores[i] = psk_forest_score(get_blind_forest(training, i), training->examples[i].features);
        targets[i] = training->examples[i].right ? 1 : 0;
    }
    for (guint fold = 0; fold <= PSK_FOLDS; fold++)
        psk_word_weights_fit(training->forests[fold]->words, training->examples, scores, n, fold);
    for (guint i = 0; i < n; i++)
        scores[i] += (float)psk_word_weights_score(get_blind_forest(training, i)->words,
                                                   training->examples[i].templates[0],
                                                   training->examples[i].templates[1]);
    const gint8 rising = 1;
    PskLogisticProblem problem = {n, 1, scores, targets, importances, &rising, CALIBRATION_PENALTY};
    for (guint fold = 0; fold <= PSK_FOLDS; fold++) {
        for (guint i = 0; i < n; i++)
            importances[i] = psk_fold_of(training->examples[i].group) == fold ? 0 : 1;
        PskForest *forest = training->forests[fold];
        forest->intercept = psk_logistic_fit(&problem, &forest->slope);
    }
    for (guint i = 0; confidences && i < n; i++)
        confidences[i] = psk_forest_calibrate(get_blind_forest(training, i), scores[i]);
}

PskForest *psk_forest_train(const PskPairExample *examples, guint n_examples,
                            const PskConstraints *constraints, const char *comment,
                            double *confidences, const PskTask *task, GError **error)
{
    guint n_right = 0;
    for (guint i = 0; i < n_examples; i++)
        n_right += examples[i].right != FALSE;
    if (MIN(n_right, n_examples - n_right) < LEAST_OF_EACH_VERDICT) {
        psk_fail(error, PSK_ERROR_INPUT,
                 "training needs at least %d right and %d wrong pairs, and has %u and %u",
                 LEAST_OF_EACH_VERDICT, LEAST_OF_EACH_VERDICT, n_right, n_examples - n_right);
        return NULL;
    }
    g_auto(Training) training = {examples, n_examples, constraints, task};
    if (!psk_task_for_each_reporting(task, "Growing trees", PSK_FOLDS + 1, train_without_fold,
                                     &training, error))
        return NULL;
    guint size = choose_size(&training);
    for (guint i = 0; i <= PSK_FOLDS; i++)
        g_array_set_size(training.forests[i]->trees, size);
    fit_words_and_calibrate(&training, confidences);
    g_autofree char *text = psk_forest_format(training.forests[PSK_FOLDS], comment);
    return psk_forest_parse_over(constraints->features, "new weights", text, error);
}

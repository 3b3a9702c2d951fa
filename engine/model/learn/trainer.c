#include "model/learn/trainer.h"

#include "base/error.h"
#include "model/learn/boosting.h"
#include "model/learn/logistic.h"
#include "model/learn/perceptron.h"
#include "model/learn/trial.h"

enum { LEAST_CLUSTERS = 10 };
static const double CLASSIFIER_PENALTY = 10;
static const double BETA_SQUARED = 1.0 / 9;

typedef struct {
    GArray *values;
    GArray *targets;
    GArray *importances;
} Rows;

/* An event counts by its phrases, as in the metric, and not by their pairs. */
static void add_rows(Rows *rows, const PskLabel *label, const gboolean *used)
{
    const PskGraph *graph = &label->graph;
    float importance = 1.0F / (float)(graph->n_phrases - 1);
    for (guint i = 0; i < graph->n_phrases; i++)
        for (guint j = 0; j < i; j++) {
            PskAssignment pair = {TRUE, 1U << i | 1U << j};
            PskVector features = {0};
            psk_vector_add(&features, graph, pair, 1);
            for (guint place = 0; place < PSK_VECTOR_LENGTH; place++) {
                float value = used[place] ? (float)features.values[place] : 0;
                g_array_append_val(rows->values, value);
            }
            float target = (label->gold & pair.y) == pair.y ? 1 : 0;
            g_array_append_val(rows->targets, target);
            g_array_append_val(rows->importances, importance);
        }
}

static PskVector train_classifier(PskModelKind model, const GPtrArray *labels, guint families_off)
{
    gboolean used[PSK_VECTOR_LENGTH];
    for (guint place = 0; place < PSK_VECTOR_LENGTH; place++)
        used[place] = psk_model_uses(model, place) &&
                      !(families_off >> psk_vector_get_feature(place)->family & 1);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(float));
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(float));
    g_autoptr(GArray) importances = g_array_new(FALSE, FALSE, sizeof(float));
    for (guint i = 0; i < labels->len; i++)
        add_rows(&(Rows){values, targets, importances}, labels->pdata[i], used);
    gint8 signs[PSK_VECTOR_LENGTH];
    for (guint place = 0; place < PSK_VECTOR_LENGTH; place++)
        signs[place] = (gint8)psk_vector_get_sign(place);
    PskLogisticProblem problem = {
        .n_rows = targets->len,
        .n_columns = PSK_VECTOR_LENGTH,
        .values = (float *)values->data,
        .targets = (float *)targets->data,
        .importances = (float *)importances->data,
        .signs = signs,
        .penalty = CLASSIFIER_PENALTY,
    };
    PskVector weights;
    double intercept = psk_logistic_fit(&problem, weights.values);
    weights.values[PSK_VECTOR_PAIRWISE + PSK_PAIRWISE_BIAS] += intercept;
    return weights;
}

static double measure_merit(PskClusterTally tally)
{
    double merit = 0;
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++) {
        PskClusterCounts counts = tally.views[view];
        if (counts.correct > 0)
            merit +=
                (1 + BETA_SQUARED) * counts.correct / (BETA_SQUARED * counts.gold + counts.output);
    }
    return merit;
}

static double choose_threshold(const PskTrial *trial)
{
    g_autoptr(GArray) points = psk_trial_sweep(trial);
    double best_merit = 0, threshold = 0;
    for (guint i = 0; i < points->len; i++) {
        const PskOperatingPoint *point = &g_array_index(points, PskOperatingPoint, i);
        double merit = measure_merit(point->tally);
        /* Of equals, take the one that leaves the model most as it was learned. */
        if (merit > best_merit ||
            (merit == best_merit && fabs(point->threshold) < fabs(threshold))) {
            best_merit = merit;
            threshold = point->threshold;
        }
    }
    return threshold;
}

gboolean psk_model_check_labels(const GPtrArray *labels, GError **error)
{
    guint n_clusters = 0;
    for (guint i = 0; i < labels->len; i++)
        n_clusters += psk_label_get_cluster(labels->pdata[i]) != 0;
    if (n_clusters < LEAST_CLUSTERS)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "training needs at least %d labelled events with paraphrases, and has %u",
                        LEAST_CLUSTERS, n_clusters);
    return TRUE;
}

PskVector psk_model_train(PskModelKind model, const GPtrArray *labels,
                          const PskInferenceOptions *options)
{
    PskVector weights = model == PSK_MODEL_JOINT
                            ? psk_perceptron_train(labels, options, NULL, NULL)
                            : train_classifier(model, labels, options ? options->families_off : 0);
    g_autoptr(PskTrial) trial = psk_trial_new(model);
    psk_trial_add(trial, labels, &weights, options);
    weights.values[PSK_VECTOR_PAIRWISE + PSK_PAIRWISE_BIAS] -= choose_threshold(trial);
    return weights;
}

GPtrArray *psk_labels_split(const GPtrArray *labels, guint fold, gboolean inside)
{
    GPtrArray *part = g_ptr_array_new();
    for (guint i = 0; i < labels->len; i++) {
        PskLabel *label = labels->pdata[i];
        if ((psk_fold_of(label->matched_id) == fold) == (inside != FALSE))
            g_ptr_array_add(part, label);
    }
    return part;
}

#include "pipeline/learn/train.h"

#include "base/error.h"
#include "base/progress.h"
#include "lexicon/rule-labels.h"
#include "model/learn/boosting.h"
#include "model/learn/perceptron.h"
#include "model/learn/shrinkage.h"
#include "model/learn/trainer.h"
#include "model/learn/trial.h"

/* Says how many labels there are, and whose. */
static char *describe_labels(const GPtrArray *labels, const char *things)
{
    g_autoptr(GHashTable) judges = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < labels->len; i++)
        g_hash_table_add(judges, (gpointer)((const PskLabel *)labels->pdata[i])->judge);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(judges), (GCompareFunc)strcmp);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Written by \"paraspike train\" from %u %s, labelled by:", labels->len,
                    things);
    for (const GList *name = names; name; name = name->next)
        g_string_append_printf(text, " %s%c", (const char *)name->data, name->next ? ',' : '.');
    return g_string_free(text, FALSE);
}

typedef struct {
    const GPtrArray *held_out;
    const PskTask *task;
} Monitor;

static guint get_percent(double share)
{
    return isnan(share) ? 0 : (guint)lround(100 * share);
}

static void report_epoch(guint epoch, const PskVector *weights, gpointer user_data)
{
    const Monitor *monitor = user_data;
    g_autoptr(PskTrial) trial = psk_trial_new(PSK_MODEL_JOINT);
    psk_trial_add(trial, monitor->held_out, weights, NULL);
    PskClusterTally tally = psk_trial_tally(trial, 0);
    psk_task_notice(monitor->task,
                    "Epoch %2u, on %u held-out events: precision %u%%, recall %u%%; diverse %u%%, "
                    "%u%%",
                    epoch, monitor->held_out->len,
                    get_percent(psk_counts_get_precision(tally.views[PSK_VIEW_ALL])),
                    get_percent(psk_counts_get_recall(tally.views[PSK_VIEW_ALL])),
                    get_percent(psk_counts_get_precision(tally.views[PSK_VIEW_DIVERSE])),
                    get_percent(psk_counts_get_recall(tally.views[PSK_VIEW_DIVERSE])));
}

typedef struct {
    const GPtrArray *events;
    PskVector vectors[PSK_N_MODELS];
} EventModels;

static void train_model(guint model, guint worker, gpointer user_data)
{
    EventModels *models = user_data;
    models->vectors[model] = psk_model_train(model, models->events, NULL);
}

PskWeights *psk_train_events(const PskLabels *labels, PskMethod method, gboolean report_epochs,
                             const PskTask *task, GError **error)
{
    g_autoptr(GPtrArray) events =
        psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TRAINING);
    if (!psk_model_check_labels(events, error))
        return NULL;
    if (report_epochs) {
        g_autoptr(GPtrArray) held_out = psk_labels_split(events, 0, TRUE);
        g_autoptr(GPtrArray) others = psk_labels_split(events, 0, FALSE);
        psk_perceptron_train(others, NULL, report_epoch, &(Monitor){held_out, task});
    }
    EventModels models = {events};
    if (!psk_task_for_each_reporting(task, "Training", PSK_N_MODELS, train_model, &models, error))
        return NULL;
    double share = psk_labels_get_own_share(events);
    g_autoptr(PskWeights) shipped = share < 1 ? psk_weights_load(NULL, error) : NULL;
    if (share < 1 && !shipped)
        return NULL;
    for (PskModelKind model = 0; shipped && model < PSK_N_MODELS; model++)
        psk_vector_shrink(&models.vectors[model], psk_weights_get_vector(shipped, model), share);
    g_autofree char *comment = describe_labels(events, "events");
    return psk_weights_new(models.vectors, comment);
}

PskForest *psk_train_pairs(const PskLabels *labels, const PskTask *task, GError **error)
{
    PskConstraints constraints;
    if (!psk_constraints_load(&constraints, NULL, error))
        return NULL;
    g_autoptr(GPtrArray) pairs =
        psk_labels_select(labels, PSK_LABEL_PAIR, (PskMethod){0}, PSK_PART_TRAINING);
    g_autofree PskPairExample *examples = psk_pair_examples_new(pairs);
    g_autofree char *comment = describe_labels(pairs, "pairs");
    g_autoptr(PskForest) learned =
        psk_forest_train(examples, pairs->len, &constraints, comment, NULL, task, error);
    double share = psk_labels_get_own_share(pairs);
    if (!learned || share == 1)
        return g_steal_pointer(&learned);
    g_autoptr(PskForest) shipped = psk_forest_load(NULL, error);
    return shipped ? psk_forest_shrink(learned, shipped, share, comment, error) : NULL;
}

gboolean psk_train_rules(gboolean with_shipped, char **paths, PskRuleModel *model,
                         const PskTask *task, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    gboolean ok = !with_shipped || psk_rule_labels_read(NULL, labels, arena, error);
    for (char **path = paths; ok && path && *path; path++)
        ok = psk_rule_labels_read(*path, labels, arena, error);
    return ok && psk_rule_model_train(model, labels, task, error);
}

static gboolean has_labels(const PskLabels *labels, PskLabelKind kind, PskMethod method)
{
    g_autoptr(GPtrArray) usable = psk_labels_select(labels, kind, method, PSK_PART_TRAINING);
    return usable->len > 0;
}

gboolean psk_train_all(const PskLabels *labels, PskMethod method, PskWeights **weights,
                       PskForest **forest, const PskTask *task, GError **error)
{
    gboolean has_events = has_labels(labels, PSK_LABEL_EVENT, method);
    gboolean has_pairs =
        psk_method_labels_pairs(method) && has_labels(labels, PSK_LABEL_PAIR, (PskMethod){0});
    if (!has_events && !has_pairs)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "there are no labels to train on: see \"paraspike label --help\"");
    *weights = has_events ? psk_train_events(labels, method, TRUE, task, error) : NULL;
    if (has_events && !*weights)
        return FALSE;
    *forest = has_pairs ? psk_train_pairs(labels, task, error) : NULL;
    return !has_pairs || *forest;
}

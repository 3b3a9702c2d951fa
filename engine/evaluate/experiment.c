#include "evaluate/experiment.h"

#include "base/progress.h"
#include "model/learn/example.h"
#include "model/learn/shrinkage.h"
#include "model/learn/trainer.h"

#include <glib/gi18n.h>

/* A curve leaves out points that rest on fewer output phrases than this, which are noisy. */
enum { LEAST_OUTPUT_ON_CURVE = 10 };

static const struct {
    const char *name;
    const char *title; /* see PskCurve */
    PskModelKind model;
    PskInferenceOptions options;
} systems[PSK_N_SYSTEMS] = {
    {"pairwise", N_("Pairwise"), PSK_MODEL_PAIRWISE},
    {"text-only (stand-in for Socher)", N_("Text only"), PSK_MODEL_TEXT_ONLY},
    {"newsspike", "NewsSpike", PSK_MODEL_JOINT},
    {"without spike", N_("Without spike"), PSK_MODEL_JOINT, {1 << PSK_FAMILY_SPIKE}},
    {"without tense", N_("Without tense"), PSK_MODEL_JOINT, {1 << PSK_FAMILY_TENSE}},
    {"without discourse", N_("Without discourse"), PSK_MODEL_JOINT, {.discourse_off = TRUE}},
    {"shipped labels", N_("Without your labels"), PSK_MODEL_JOINT},
};

const char *psk_system_get_name(PskSystem system)
{
    return systems[system].name;
}

void psk_experiment_clear(PskExperiment *experiment)
{
    for (guint part = 0; part < PSK_N_SCORED_PARTS; part++) {
        g_clear_pointer(&experiment->labels[part], g_ptr_array_unref);
        for (PskSystem system = 0; system < PSK_N_SYSTEMS; system++) {
            g_clear_pointer(&experiment->trials[part][system], psk_trial_free);
            g_clear_pointer(&experiment->sweeps[part][system], g_array_unref);
        }
    }
}

static GPtrArray *select_busy(const GPtrArray *labels)
{
    GPtrArray *busy = g_ptr_array_new();
    for (guint i = 0; i < labels->len; i++) {
        PskLabel *label = labels->pdata[i];
        if (label->graph.event[PSK_EVENT_PAIR_PRESENCE] >= PSK_BUSY_PRESENCE)
            g_ptr_array_add(busy, label);
    }
    return busy;
}

/* One system, trained without one fold. Fold PSK_FOLDS is empty: its model meets the test part. */
typedef struct {
    PskSystem system;
    guint fold;
    PskVector weights;
    PskVector base; /* from the shipped labels alone: what `weights` were shrunk toward */
} Fit;

typedef struct {
    PskExperiment *experiment;
    GArray *fits;
    gboolean on_all_parts;
} Run;

static void train(guint index, guint worker, gpointer user_data)
{
    const Run *run = user_data;
    Fit *fit = &g_array_index(run->fits, Fit, index);
    PskModelKind model = systems[fit->system].model;
    const PskInferenceOptions *options = &systems[fit->system].options;
    g_autoptr(GPtrArray) labels =
        psk_labels_split(run->experiment->labels[PSK_PART_TRAINING], fit->fold, FALSE);
    fit->weights = fit->base = psk_model_train(model, labels, options);
    double share = psk_labels_get_own_share(labels);
    if (share < 1) {
        g_autoptr(GPtrArray) shipped = psk_labels_select_shipped(labels);
        fit->base = psk_model_train(model, shipped, options);
        psk_vector_shrink(&fit->weights, &fit->base, share);
    }
}

static void test(const Run *run, PskSystem system, guint fold, const PskVector *weights)
{
    PskExperiment *experiment = run->experiment;
    for (guint part = 0; part < (run->on_all_parts ? PSK_N_SCORED_PARTS : 1); part++) {
        PskTrial **trial = &experiment->trials[part][system];
        *trial = *trial ? *trial : psk_trial_new(systems[system].model);
        if ((part == PSK_PART_TEST) != (fold == PSK_FOLDS))
            continue;
        g_autoptr(GPtrArray) labels =
            psk_labels_split(experiment->labels[part], fold, part != PSK_PART_TEST);
        psk_trial_add(*trial, labels, weights, &systems[system].options);
    }
}

static void sweep(guint index, guint worker, gpointer user_data)
{
    PskExperiment *experiment = user_data;
    const PskTrial *trial = experiment->trials[index / PSK_N_SYSTEMS][index % PSK_N_SYSTEMS];
    if (trial)
        experiment->sweeps[index / PSK_N_SYSTEMS][index % PSK_N_SYSTEMS] = psk_trial_sweep(trial);
}

gboolean psk_experiment_run(PskExperiment *experiment, const PskLabels *labels, PskMethod method,
                            PskSystem first, PskSystem last, gboolean on_all_parts,
                            const PskTask *task, GError **error)
{
    GPtrArray *training = psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TRAINING);
    experiment->labels[PSK_PART_TRAINING] = training;
    experiment->labels[PSK_PART_TEST] =
        psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TEST);
    experiment->labels[PSK_PART_BUSY] = select_busy(training);
    g_autoptr(GArray) fits = g_array_new(FALSE, FALSE, sizeof(Fit));
    for (PskSystem system = first; system <= last; system++) {
        gboolean meets_test_part =
            on_all_parts && system <= PSK_SYSTEM_FULL && experiment->labels[PSK_PART_TEST]->len > 0;
        for (guint fold = 0; fold < PSK_FOLDS + (guint)meets_test_part; fold++)
            g_array_append_vals(fits, &(Fit){system, fold}, 1);
    }
    Run run = {experiment, fits, on_all_parts};
    if (!psk_model_check_labels(training, error) ||
        !psk_task_for_each_reporting(task, "Cross-validating", fits->len, train, &run, error))
        return FALSE;
    gboolean has_both = psk_labels_get_own_share(training) < 1;
    for (guint i = 0; i < fits->len; i++) {
        const Fit *fit = &g_array_index(fits, Fit, i);
        test(&run, fit->system, fit->fold, &fit->weights);
        if (fit->system == PSK_SYSTEM_FULL && has_both)
            test(&run, PSK_SYSTEM_SHIPPED, fit->fold, &fit->base);
    }
    return psk_task_for_each(task, PSK_N_SCORED_PARTS * PSK_N_SYSTEMS, sweep, experiment, error);
}

void psk_experiment_add_curve(const PskExperiment *experiment, PskSystem system,
                              PskClusterView view, PskCurveSet *set)
{
    GArray *points = psk_curve_set_add(set, systems[system].name);
    g_array_index(set->curves, PskCurve, set->curves->len - 1).title = systems[system].title;
    const GArray *found = experiment->sweeps[PSK_PART_TRAINING][system];
    for (guint i = 0, last_output = 0; i < found->len; i++) {
        PskClusterCounts counts = g_array_index(found, PskOperatingPoint, i).tally.views[view];
        PskPoint point = {psk_counts_get_recall(counts), psk_counts_get_precision(counts)};
        if (counts.output >= LEAST_OUTPUT_ON_CURVE && counts.output != last_output &&
            counts.gold > 0)
            g_array_append_val(points, point);
        last_output = counts.output;
    }
}

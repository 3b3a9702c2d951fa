#include "evaluate/events.h"

#include "model/learn/boosting.h"
#include "model/learn/trainer.h"
#include "model/learn/trial.h"

#include <glib/gi18n.h>

#define SCORE_COLUMNS "precision|recall|diverse precision|diverse recall"

/* The recalls that the paper reports. Precision is also read at these, for comparison. */
static const double papers_recalls[PSK_N_VIEWS] = {0.55, 0.31};
#define RECALL_COLUMNS "precision at 0.55|diverse precision at 0.31"

/* A curve leaves out points that rest on fewer output phrases than this, which are noisy. */
enum { LEAST_OUTPUT_ON_CURVE = 10 };

typedef struct {
    const char *name;
    const char *title; /* see PskCurve */
    PskModelKind model;
    PskInferenceOptions options;
} System;

/* Table 1 has the systems up to FULL_MODEL; the ablations are FULL_MODEL and those after it. */
enum { FULL_MODEL = 2, N_SYSTEMS = 6 };
static const System systems[N_SYSTEMS] = {
    {"pairwise", N_("Pairwise"), PSK_MODEL_PAIRWISE},
    {"text-only (stand-in for Socher)", N_("Text only"), PSK_MODEL_TEXT_ONLY},
    {"newsspike", "NewsSpike", PSK_MODEL_JOINT},
    {"without spike", N_("Without spike"), PSK_MODEL_JOINT, {1 << PSK_FAMILY_SPIKE}},
    {"without tense", N_("Without tense"), PSK_MODEL_JOINT, {1 << PSK_FAMILY_TENSE}},
    {"without discourse", N_("Without discourse"), PSK_MODEL_JOINT, {.discourse_off = TRUE}},
};

/* The events that are scored: each PskPart, and the busy ones among the training part. */
enum { BUSY = PSK_PART_TEST + 1, N_PARTS };

typedef struct {
    GPtrArray *labels[N_PARTS];
    PskTrial *trials[N_PARTS][N_SYSTEMS];
    GArray *sweeps[N_PARTS][N_SYSTEMS]; /* PskOperatingPoint, from the highest threshold down */
} Experiment;

static void experiment_clear(Experiment *experiment)
{
    for (guint part = 0; part < N_PARTS; part++) {
        g_ptr_array_unref(experiment->labels[part]);
        for (guint i = 0; i < N_SYSTEMS; i++) {
            g_clear_pointer(&experiment->trials[part][i], psk_trial_free);
            g_clear_pointer(&experiment->sweeps[part][i], g_array_unref);
        }
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Experiment, experiment_clear)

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

/* `of_busy`, unless it is NULL, gets the same model's answers to the busy events of `test`. */
static void train_and_test(const System *system, const GPtrArray *training, const GPtrArray *test,
                           PskTrial *trial, PskTrial *of_busy)
{
    if (test->len == 0)
        return;
    PskVector weights = psk_model_train(system->model, training, &system->options);
    psk_trial_add(trial, test, &weights, &system->options);
    g_autoptr(GPtrArray) busy = of_busy ? select_busy(test) : NULL;
    if (busy)
        psk_trial_add(of_busy, busy, &weights, &system->options);
}

static void run_system(guint index, guint worker, gpointer user_data)
{
    Experiment *experiment = user_data;
    const System *system = &systems[index];
    const GPtrArray *training = experiment->labels[PSK_PART_TRAINING];
    for (guint part = 0; part < N_PARTS; part++)
        experiment->trials[part][index] = psk_trial_new(system->model);
    for (guint fold = 0; fold < PSK_FOLDS; fold++) {
        g_autoptr(GPtrArray) inside = psk_labels_split(training, fold, TRUE);
        g_autoptr(GPtrArray) outside = psk_labels_split(training, fold, FALSE);
        train_and_test(system, outside, inside, experiment->trials[PSK_PART_TRAINING][index],
                       experiment->trials[BUSY][index]);
    }
    if (index <= FULL_MODEL)
        train_and_test(system, training, experiment->labels[PSK_PART_TEST],
                       experiment->trials[PSK_PART_TEST][index], NULL);
    for (guint part = 0; part < N_PARTS; part++)
        experiment->sweeps[part][index] = psk_trial_sweep(experiment->trials[part][index]);
}

static void add_scores(PskTable *table, const char *name, const GArray *tallies)
{
    psk_table_add_text(table, name);
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++) {
        PskClusterScore score = psk_score_clusters(tallies, view);
        psk_table_add_share(table, score.precision);
        psk_table_add_share(table, score.recall);
    }
}

/* The precision at the highest threshold that reaches the paper's recall, or NAN if none does. */
static PskShare measure_at_papers_recall(const PskTrial *trial, const GArray *sweep,
                                         PskClusterView view)
{
    for (guint i = 0; i < sweep->len; i++) {
        const PskOperatingPoint *point = &g_array_index(sweep, PskOperatingPoint, i);
        if (psk_counts_get_recall(point->tally.views[view]) >= papers_recalls[view]) {
            g_autoptr(GArray) tallies = psk_trial_tally_each(trial, point->threshold);
            return psk_score_clusters(tallies, view).precision;
        }
    }
    return psk_share_of(0, 0);
}

static void add_systems(PskTable *table, const Experiment *experiment, guint part, guint first,
                        guint last)
{
    for (guint i = first; i <= last; i++) {
        const PskTrial *trial = experiment->trials[part][i];
        g_autoptr(GArray) tallies = psk_trial_tally_each(trial, 0);
        add_scores(table, systems[i].name, tallies);
        for (PskClusterView view = 0; view < PSK_N_VIEWS; view++)
            psk_table_add_share(table,
                                measure_at_papers_recall(trial, experiment->sweeps[part][i], view));
    }
}

static void add_methods(PskReport *report, const Experiment *experiment, PskPart part)
{
    const GPtrArray *labels = experiment->labels[part];
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(PskClusterTally));
    guint n_phrases = 0;
    for (guint i = 0; i < labels->len; i++) {
        const PskLabel *label = labels->pdata[i];
        PskClusterTally tally = psk_cluster_tally(label, psk_label_get_phrases(label));
        g_array_append_val(tallies, tally);
        n_phrases += label->graph.n_phrases;
    }
    PskTable *table = psk_report_add_table(
        report, part == PSK_PART_TEST ? "events_test" : "events",
        "method|" SCORE_COLUMNS "|" RECALL_COLUMNS, "Events, %s: %u events with %u phrases",
        part == PSK_PART_TEST ? "test part" : "five-fold cross-validation", labels->len, n_phrases);
    add_scores(table, "all-phrases", tallies);
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++)
        psk_table_add_share(table, psk_share_of(0, 0));
    add_systems(table, experiment, part, 0, FULL_MODEL);
}

static void add_curves(PskReport *report, const Experiment *experiment, const char *key,
                       const char *title, PskClusterView view, guint first, guint last)
{
    PskCurveSet *set =
        psk_report_add_curves(report, (PskCurveSet){key, title, "Recall", "Precision", TRUE});
    for (guint i = first; i <= last; i++) {
        GArray *points = psk_curve_set_add(set, systems[i].name);
        g_array_index(set->curves, PskCurve, i - first).title = systems[i].title;
        const GArray *sweep = experiment->sweeps[PSK_PART_TRAINING][i];
        for (guint j = 0, last_output = 0; j < sweep->len; j++) {
            PskClusterCounts counts = g_array_index(sweep, PskOperatingPoint, j).tally.views[view];
            PskPoint point = {psk_counts_get_recall(counts), psk_counts_get_precision(counts)};
            if (counts.output >= LEAST_OUTPUT_ON_CURVE && counts.output != last_output &&
                counts.gold > 0)
                g_array_append_val(points, point);
            last_output = counts.output;
        }
    }
}

gboolean psk_evaluate_events(PskReport *report, const PskLabels *labels, PskMethod method,
                             const PskTask *task, GError **error)
{
    g_auto(Experiment) experiment = {{
        psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TRAINING),
        psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TEST),
    }};
    experiment.labels[BUSY] = select_busy(experiment.labels[PSK_PART_TRAINING]);
    if (!psk_model_check_labels(experiment.labels[PSK_PART_TRAINING], error) ||
        !psk_task_report(task, "Cross-validating", 0, 0, error) ||
        !psk_task_for_each(task, N_SYSTEMS, run_system, &experiment, error))
        return FALSE;
    add_methods(report, &experiment, PSK_PART_TRAINING);
    if (experiment.labels[PSK_PART_TEST]->len > 0)
        add_methods(report, &experiment, PSK_PART_TEST);
    PskTable *ablations =
        psk_report_add_table(report, "ablations", "method|" SCORE_COLUMNS "|" RECALL_COLUMNS,
                             "Ablations, each trained afresh, five-fold cross-validation");
    add_systems(ablations, &experiment, PSK_PART_TRAINING, FULL_MODEL, N_SYSTEMS - 1);
    if (experiment.labels[BUSY]->len > 0) {
        PskTable *busy = psk_report_add_table(
            report, "ablations_busy", "method|" SCORE_COLUMNS "|" RECALL_COLUMNS,
            "The same models on the %u busy events alone", experiment.labels[BUSY]->len);
        add_systems(busy, &experiment, BUSY, FULL_MODEL, N_SYSTEMS - 1);
    }
    add_curves(report, &experiment, "methods", "Methods, all phrases", PSK_VIEW_ALL, 0, FULL_MODEL);
    add_curves(report, &experiment, "methods-diverse", "Methods, diverse phrases", PSK_VIEW_DIVERSE,
               0, FULL_MODEL);
    add_curves(report, &experiment, "ablations", "Ablations, all phrases", PSK_VIEW_ALL, FULL_MODEL,
               N_SYSTEMS - 1);
    add_curves(report, &experiment, "ablations-diverse", "Ablations, diverse phrases",
               PSK_VIEW_DIVERSE, FULL_MODEL, N_SYSTEMS - 1);
    return TRUE;
}

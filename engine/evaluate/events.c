#include "evaluate/events.h"

#define SCORE_COLUMNS "precision|recall|diverse precision|diverse recall"

/* The recalls that the paper reports. Precision is also read at these, for comparison. */
static const double papers_recalls[PSK_N_VIEWS] = {0.55, 0.31};
#define RECALL_COLUMNS "precision at 0.55|diverse precision at 0.31"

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

static void add_systems(PskTable *table, const PskExperiment *experiment, guint part, guint first,
                        guint last)
{
    for (guint i = first; i <= last; i++) {
        const PskTrial *trial = experiment->trials[part][i];
        g_autoptr(GArray) tallies = psk_trial_tally_each(trial, 0);
        add_scores(table, psk_system_get_name(i), tallies);
        for (PskClusterView view = 0; view < PSK_N_VIEWS; view++)
            psk_table_add_share(table,
                                measure_at_papers_recall(trial, experiment->sweeps[part][i], view));
    }
}

static void add_methods(PskReport *report, const PskExperiment *experiment, PskPart part)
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
    add_systems(table, experiment, part, 0, PSK_SYSTEM_FULL);
}

static void add_curves(PskReport *report, const PskExperiment *experiment, const char *key,
                       const char *title, PskClusterView view, guint first, guint last)
{
    PskCurveSet *set =
        psk_report_add_curves(report, (PskCurveSet){key, title, "Recall", "Precision", TRUE});
    for (PskSystem system = first; system <= last; system++)
        psk_experiment_add_curve(experiment, system, view, set);
}

gboolean psk_evaluate_events(PskReport *report, const PskLabels *labels, PskMethod method,
                             const PskTask *task, GError **error)
{
    g_auto(PskExperiment) experiment = {0};
    if (!psk_experiment_run(&experiment, labels, method, PSK_SYSTEM_PAIRWISE,
                            PSK_SYSTEM_NO_DISCOURSE, TRUE, task, error))
        return FALSE;
    add_methods(report, &experiment, PSK_PART_TRAINING);
    if (experiment.labels[PSK_PART_TEST]->len > 0)
        add_methods(report, &experiment, PSK_PART_TEST);
    PskTable *ablations =
        psk_report_add_table(report, "ablations", "method|" SCORE_COLUMNS "|" RECALL_COLUMNS,
                             "Ablations, each trained afresh, five-fold cross-validation");
    add_systems(ablations, &experiment, PSK_PART_TRAINING, PSK_SYSTEM_FULL,
                PSK_SYSTEM_NO_DISCOURSE);
    if (experiment.labels[PSK_PART_BUSY]->len > 0) {
        PskTable *busy = psk_report_add_table(
            report, "ablations_busy", "method|" SCORE_COLUMNS "|" RECALL_COLUMNS,
            "The same models on the %u busy events alone", experiment.labels[PSK_PART_BUSY]->len);
        add_systems(busy, &experiment, PSK_PART_BUSY, PSK_SYSTEM_FULL, PSK_SYSTEM_NO_DISCOURSE);
    }
    add_curves(report, &experiment, "methods", "Methods, all phrases", PSK_VIEW_ALL, 0,
               PSK_SYSTEM_FULL);
    add_curves(report, &experiment, "methods-diverse", "Methods, diverse phrases", PSK_VIEW_DIVERSE,
               0, PSK_SYSTEM_FULL);
    add_curves(report, &experiment, "ablations", "Ablations, all phrases", PSK_VIEW_ALL,
               PSK_SYSTEM_FULL, PSK_SYSTEM_NO_DISCOURSE);
    add_curves(report, &experiment, "ablations-diverse", "Ablations, diverse phrases",
               PSK_VIEW_DIVERSE, PSK_SYSTEM_FULL, PSK_SYSTEM_NO_DISCOURSE);
    return TRUE;
}

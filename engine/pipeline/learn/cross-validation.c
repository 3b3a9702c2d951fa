#include "pipeline/learn/cross-validation.h"

#include "evaluate/experiment.h"
#include "pipeline/learn/labels.h"

void psk_validation_clear(PskValidation *validation)
{
    g_clear_pointer(&validation->report, psk_report_free);
}

static void measure(const PskTrial *trial, PskShare figures[PSK_N_HEADLINE_FIGURES])
{
    g_autoptr(GArray) tallies = psk_trial_tally_each(trial, 0);
    for (gsize view = 0; view < PSK_N_VIEWS; view++) {
        PskClusterScore score = psk_score_clusters(tallies, view);
        figures[2 * view] = score.precision;
        figures[2 * view + 1] = score.recall;
    }
}

gboolean psk_project_cross_validate(PskProject *project, PskMethod method, PskComparison comparison,
                                    PskValidation *validation, const PskTask *task, GError **error)
{
    PskSystem first = comparison == PSK_COMPARE_METHODS ? PSK_SYSTEM_PAIRWISE : PSK_SYSTEM_FULL;
    PskSystem last =
        comparison == PSK_COMPARE_HEURISTICS ? PSK_SYSTEM_NO_DISCOURSE : PSK_SYSTEM_FULL;
    g_autoptr(PskLabels) labels =
        psk_labels_gather(&(PskLabelSources){.project = project}, task, error);
    g_auto(PskExperiment) experiment = {0};
    if (!labels ||
        !psk_experiment_run(&experiment, labels, method, first, last, FALSE, task, error))
        return FALSE;
    PskTrial *const *trials = experiment.trials[PSK_PART_TRAINING];
    *validation = (PskValidation){experiment.labels[PSK_PART_TRAINING]->len};
    measure(trials[PSK_SYSTEM_FULL], validation->figures);
    PskShare baseline[PSK_N_HEADLINE_FIGURES];
    if (trials[PSK_SYSTEM_SHIPPED])
        measure(trials[PSK_SYSTEM_SHIPPED], baseline);
    for (guint i = 0; i < PSK_N_HEADLINE_FIGURES; i++)
        validation->baseline[i] = trials[PSK_SYSTEM_SHIPPED] ? baseline[i].value : NAN;

    validation->report = psk_report_new();
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++) {
        PskCurveSet *set = psk_report_add_curves(validation->report, (PskCurveSet){0});
        for (PskSystem system = first; system <= last; system++)
            psk_experiment_add_curve(&experiment, system, view, set);
        if (comparison == PSK_COMPARE_LABELS && trials[PSK_SYSTEM_SHIPPED])
            psk_experiment_add_curve(&experiment, PSK_SYSTEM_SHIPPED, view, set);
    }
    return TRUE;
}

const GArray *psk_validation_get_curves(const PskValidation *validation, gboolean diverse)
{
    PskClusterView view = diverse ? PSK_VIEW_DIVERSE : PSK_VIEW_ALL;
    return ((const PskCurveSet *)validation->report->curve_sets->pdata[view])->curves;
}

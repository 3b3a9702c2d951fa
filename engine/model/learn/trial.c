#include "model/learn/trial.h"

#include "model/inference.h"
#include "model/search.h"

enum { STEPS_EACH_WAY = 100 };
static const double STEP = 0.05;

PskTrial *psk_trial_new(PskModelKind model)
{
    PskTrial *trial = g_new(PskTrial, 1);
    *trial = (PskTrial){model, g_array_new(FALSE, FALSE, sizeof(PskTrialEvent))};
    return trial;
}

void psk_trial_free(PskTrial *trial)
{
    g_array_unref(trial->events);
    g_free(trial);
}

static PskTrialEvent *get_event(const PskTrial *trial, guint index)
{
    return &g_array_index(trial->events, PskTrialEvent, index);
}

void psk_trial_add(PskTrial *trial, const GPtrArray *labels, const PskVector *weights,
                   const PskInferenceOptions *options)
{
    guint first = trial->events->len;
    g_array_set_size(trial->events, first + labels->len);
    for (guint i = 0; i < labels->len; i++) {
        PskTrialEvent *event = get_event(trial, first + i);
        event->label = labels->pdata[i];
        psk_factors_init(&event->factors, &event->label->graph, weights, options);
    }
}

static PskAssignment solve_above(PskFactors factors, double threshold)
{
    for (guint i = 0; i < factors.n_phrases; i++)
        for (guint j = 0; j < factors.n_phrases; j++)
            factors.pairwise[i][j] -= i == j ? 0 : (gint32)lround(threshold * PSK_SCORE_UNIT);
    return psk_search_solve(&factors);
}

static PskClusterTally tally_event(const PskTrial *trial, guint index, double threshold)
{
    const PskTrialEvent *event = get_event(trial, index);
    PskAssignment assignment = trial->model == PSK_MODEL_JOINT
                                   ? solve_above(event->factors, threshold)
                                   : psk_factors_link(&event->factors, threshold);
    return psk_cluster_tally(event->label, assignment.y);
}

GArray *psk_trial_tally_each(const PskTrial *trial, double threshold)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(PskClusterTally));
    for (guint i = 0; i < trial->events->len; i++) {
        PskClusterTally tally = tally_event(trial, i, threshold);
        g_array_append_val(tallies, tally);
    }
    return tallies;
}

PskClusterTally psk_trial_tally(const PskTrial *trial, double threshold)
{
    PskClusterTally sum = {0};
    for (guint i = 0; i < trial->events->len; i++)
        psk_cluster_tally_add(&sum, tally_event(trial, i, threshold));
    return sum;
}

GArray *psk_trial_sweep(const PskTrial *trial)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PskOperatingPoint));
    for (int step = STEPS_EACH_WAY; step >= -STEPS_EACH_WAY; step--) {
        PskOperatingPoint point = {step * STEP, psk_trial_tally(trial, step * STEP)};
        if (point.tally.views[PSK_VIEW_ALL].output > 0)
            g_array_append_val(points, point);
    }
    return points;
}

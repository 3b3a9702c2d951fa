#include "model/learn/trial.h"

#include "model/inference.h"
#include "model/search.h"

enum { STEPS_EACH_WAY = 100, N_STEPS = 2 * STEPS_EACH_WAY + 1 };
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

/* `scratch` is a copy of the event's factors, whose pairwise scores this overwrites. */
static PskPhraseSet decide(PskModelKind model, const PskFactors *factors, double threshold,
                           PskFactors *scratch)
{
    if (model != PSK_MODEL_JOINT)
        return psk_factors_link(factors, threshold).y;
    gint32 cost = (gint32)lround(threshold * PSK_SCORE_UNIT);
    for (guint i = 0; i < factors->n_phrases; i++)
        for (guint j = 0; j < factors->n_phrases; j++)
            scratch->pairwise[i][j] = factors->pairwise[i][j] - (i == j ? 0 : cost);
    return psk_search_solve(scratch).y;
}

static PskClusterTally tally_event(const PskTrial *trial, guint index, double threshold)
{
    const PskTrialEvent *event = get_event(trial, index);
    PskFactors scratch = event->factors;
    return psk_cluster_tally(event->label,
                             decide(trial->model, &event->factors, threshold, &scratch));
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

static double get_threshold(int step)
{
    return (STEPS_EACH_WAY - step) * STEP;
}

/* An event's answer changes at few thresholds, so it is tallied only there. */
static void sweep_event(PskModelKind model, const PskTrialEvent *event, PskClusterTally *sums)
{
    PskFactors scratch = event->factors;
    PskPhraseSet last = 0;
    PskClusterTally tally = psk_cluster_tally(event->label, last);
    for (int step = 0; step < N_STEPS; step++) {
        PskPhraseSet output = decide(model, &event->factors, get_threshold(step), &scratch);
        if (output != last)
            tally = psk_cluster_tally(event->label, last = output);
        psk_cluster_tally_add(&sums[step], tally);
    }
}

GArray *psk_trial_sweep(const PskTrial *trial)
{
    PskClusterTally sums[N_STEPS] = {0};
    for (guint i = 0; i < trial->events->len; i++)
        sweep_event(trial->model, get_event(trial, i), sums);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PskOperatingPoint));
    for (int step = 0; step < N_STEPS; step++)
        if (sums[step].views[PSK_VIEW_ALL].output > 0)
            g_array_append_vals(points, &(PskOperatingPoint){get_threshold(step), sums[step]}, 1);
    return points;
}

#include "model/learn/trial.h"

#include "core/order.h"
#include "model/inference.h"
#include "model/search.h"

/* A classifier's clusters grow as its threshold falls, so it is run again at each of these. */
enum { LINK_STEPS_EACH_WAY = 60 };
static const double LINK_STEP = 0.1;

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

/* The MAP assignment is this one wherever its objective is above 0. */
static PskAssignment solve_with_z(const PskTrialEvent *event)
{
    PskFactors factors = event->factors;
    factors.z = PSK_PIN_TRUE;
    return psk_search_solve(&factors);
}

static PskClusterTally tally_event(const PskTrial *trial, guint index, double threshold)
{
    const PskTrialEvent *event = get_event(trial, index);
    if (trial->model != PSK_MODEL_JOINT)
        return psk_cluster_tally(event->label, psk_factors_link(&event->factors, threshold).y);
    PskAssignment best = solve_with_z(event);
    return psk_cluster_tally(event->label, best.objective > threshold ? best.y : 0);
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

static void sweep_links(const PskTrial *trial, GArray *points)
{
    for (int step = LINK_STEPS_EACH_WAY; step >= -LINK_STEPS_EACH_WAY; step--) {
        PskOperatingPoint point = {step * LINK_STEP, psk_trial_tally(trial, step * LINK_STEP)};
        if (point.tally.views[PSK_VIEW_ALL].output > 0)
            g_array_append_val(points, point);
    }
}

static int compare_falling(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(((const PskOperatingPoint *)second)->threshold,
                       ((const PskOperatingPoint *)first)->threshold);
}

static void sweep_objectives(const PskTrial *trial, GArray *points)
{
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(PskOperatingPoint));
    PskClusterTally sum = {0};
    for (guint i = 0; i < trial->events->len; i++) {
        const PskLabel *label = get_event(trial, i)->label;
        PskAssignment best = solve_with_z(get_event(trial, i));
        psk_cluster_tally_add(&sum, psk_cluster_tally(label, 0));
        PskOperatingPoint cluster = {best.objective, psk_cluster_tally(label, best.y)};
        cluster.tally.views[PSK_VIEW_ALL].gold = cluster.tally.views[PSK_VIEW_DIVERSE].gold = 0;
        if (psk_assignment_get_cluster(best))
            g_array_append_val(clusters, cluster);
    }
    g_array_sort(clusters, compare_falling);
    for (guint i = 0; i < clusters->len; i++) {
        const PskOperatingPoint *cluster = &g_array_index(clusters, PskOperatingPoint, i);
        psk_cluster_tally_add(&sum, cluster->tally);
        double next = i + 1 < clusters->len ? cluster[1].threshold : cluster->threshold - 1;
        PskOperatingPoint point = {(cluster->threshold + next) / 2, sum};
        if (next < cluster->threshold)
            g_array_append_val(points, point);
    }
}

GArray *psk_trial_sweep(const PskTrial *trial)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PskOperatingPoint));
    if (trial->model == PSK_MODEL_JOINT)
        sweep_objectives(trial, points);
    else
        sweep_links(trial, points);
    return points;
}

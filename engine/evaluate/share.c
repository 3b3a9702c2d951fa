#include "evaluate/share.h"

#include "base/order.h"

enum { SEED = 1979, RESAMPLES = 2000 };
static const double NORMAL_QUANTILE = 1.959964;
static const double TAIL = 0.025;

PskShare psk_share_of(guint part, guint whole)
{
    if (whole == 0)
        return (PskShare){NAN, NAN, NAN};
    double value = (double)part / whole;
    double z2_over_n = NORMAL_QUANTILE * NORMAL_QUANTILE / whole;
    double centre = (value + z2_over_n / 2) / (1 + z2_over_n);
    double half_width =
        sqrt(z2_over_n * value * (1 - value) + z2_over_n * z2_over_n / 4) / (1 + z2_over_n);
    return (PskShare){value, fmax(centre - half_width, 0), fmin(centre + half_width, 1)};
}

static int compare_doubles(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(*(const double *)first, *(const double *)second);
}

static void append_unless_nan(GArray *values, double value)
{
    if (!isnan(value))
        g_array_append_val(values, value);
}

static PskShare add_percentile_interval(double value, GArray *resampled)
{
    if (resampled->len == 0)
        return (PskShare){NAN, NAN, NAN};
    g_array_sort(resampled, compare_doubles);
    guint tail = (guint)(TAIL * resampled->len);
    return (PskShare){value, g_array_index(resampled, double, tail),
                      g_array_index(resampled, double, resampled->len - 1 - tail)};
}

/* Sums one bootstrap resample of the tallies, or without `random` the tallies themselves. */
static PskClusterCounts sum_sample(const GArray *tallies, PskClusterView view, GRand *random)
{
    PskClusterTally sum = {0};
    for (guint i = 0; i < tallies->len; i++) {
        guint drawn = random ? (guint)g_rand_int_range(random, 0, (gint32)tallies->len) : i;
        psk_cluster_tally_add(&sum, g_array_index(tallies, PskClusterTally, drawn));
    }
    return sum.views[view];
}

PskClusterScore psk_score_clusters(const GArray *tallies, PskClusterView view)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GArray) precisions = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) recalls = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < RESAMPLES; i++) {
        PskClusterCounts counts = sum_sample(tallies, view, random);
        append_unless_nan(precisions, psk_counts_get_precision(counts));
        append_unless_nan(recalls, psk_counts_get_recall(counts));
    }
    PskClusterCounts counts = sum_sample(tallies, view, NULL);
    return (PskClusterScore){add_percentile_interval(psk_counts_get_precision(counts), precisions),
                             add_percentile_interval(psk_counts_get_recall(counts), recalls)};
}

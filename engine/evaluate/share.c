#include "evaluate/share.h"

#include "core/order.h"

enum { SEED = 1979, RESAMPLES = 2000 };
static const double NORMAL_QUANTILE = 1.959964;
static const double TAIL = 0.025;

PskShare psk_share_of(guint part, guint whole)
{
    if (whole == 0)
        return (PskShare){NAN, NAN, NAN};
    double value = (double)part / whole;
    double pull = NORMAL_QUANTILE * NORMAL_QUANTILE / whole;
    double middle = (value + pull / 2) / (1 + pull);
    double reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull);
    return (PskShare){value, fmax(middle - reach, 0), fmin(middle + reach, 1)};
}

static int compare_doubles(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(*(const double *)first, *(const double *)second);
}

static void keep_if_known(GArray *values, double value)
{
    if (!isnan(value))
        g_array_append_val(values, value);
}

static PskShare bracket(double value, GArray *resampled)
{
    if (resampled->len == 0)
        return (PskShare){NAN, NAN, NAN};
    g_array_sort(resampled, compare_doubles);
    guint tail = (guint)(TAIL * resampled->len);
    return (PskShare){value, g_array_index(resampled, double, tail),
                      g_array_index(resampled, double, resampled->len - 1 - tail)};
}

/* Without `random`, of each tally once. */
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
        keep_if_known(precisions, psk_counts_get_precision(counts));
        keep_if_known(recalls, psk_counts_get_recall(counts));
    }
    PskClusterCounts counts = sum_sample(tallies, view, NULL);
    return (PskClusterScore){bracket(psk_counts_get_precision(counts), precisions),
                             bracket(psk_counts_get_recall(counts), recalls)};
}

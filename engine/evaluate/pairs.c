#include "evaluate/pairs.h"

#include "base/order.h"
#include "model/learn/boosting.h"

static const double bin_edges[] = {1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.3, 0.1, 0};
enum { N_BINS = G_N_ELEMENTS(bin_edges) - 1, LEAST_PAIRS_ON_CURVE = 20, MOST_CURVE_POINTS = 200 };

typedef struct {
    double confidence;
    gboolean right;
} Prediction;

typedef struct {
    guint n;
    guint n_right;
    double confidence; /* summed over the bin */
} Bin;

static int compare_confidences(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(((const Prediction *)second)->confidence,
                       ((const Prediction *)first)->confidence);
}

/* Sorted by falling confidence. */
static GArray *list_predictions(const GPtrArray *labels, const double *confidences,
                                PskClusterView view)
{
    GArray *predictions = g_array_new(FALSE, FALSE, sizeof(Prediction));
    for (guint i = 0; i < labels->len; i++) {
        const PskLabel *label = labels->pdata[i];
        Prediction prediction = {confidences[i], label->gold != 0};
        if (view == PSK_VIEW_ALL || psk_label_is_diverse(label))
            g_array_append_val(predictions, prediction);
    }
    g_array_sort(predictions, compare_confidences);
    return predictions;
}

/* Counts each prediction in the bin of its confidence, and returns the totals. */
static Bin fill_bins(const GArray *predictions, Bin bins[N_BINS])
{
    Bin all = {0};
    for (guint i = 0, bin = 0; i < predictions->len; i++) {
        const Prediction *prediction = &g_array_index(predictions, Prediction, i);
        while (prediction->confidence < bin_edges[bin + 1])
            bin++;
        bins[bin].n++;
        bins[bin].n_right += prediction->right;
        bins[bin].confidence += prediction->confidence;
        all.n++;
        all.n_right += prediction->right;
    }
    return all;
}

/* The chance that a right pair outranks a wrong one; a tie counts half. */
static double measure_auc(const GArray *predictions, Bin all)
{
    double ordered = 0, right_above = 0;
    for (guint i = 0; i < predictions->len;) {
        double confidence = g_array_index(predictions, Prediction, i).confidence, tied[2] = {0};
        for (; i < predictions->len &&
               g_array_index(predictions, Prediction, i).confidence == confidence;
             i++)
            tied[g_array_index(predictions, Prediction, i).right]++;
        ordered += tied[FALSE] * (right_above + tied[TRUE] / 2);
        right_above += tied[TRUE];
    }
    return ordered / all.n_right / (all.n - all.n_right);
}

static void add_summary(PskTable *table, const char *name, const GArray *predictions)
{
    Bin bins[N_BINS] = {0};
    Bin all = fill_bins(predictions, bins);
    double log_loss = 0, calibration_error = 0;
    for (guint i = 0; i < predictions->len; i++) {
        const Prediction *prediction = &g_array_index(predictions, Prediction, i);
        log_loss -= log(prediction->right ? prediction->confidence : 1 - prediction->confidence);
    }
    for (guint i = 0; i < N_BINS; i++)
        calibration_error += fabs(bins[i].confidence - bins[i].n_right);
    psk_table_add_text(table, name);
    psk_table_add_count(table, all.n);
    psk_table_add_share(table, psk_share_of(all.n_right, all.n));
    psk_table_add_number(table, measure_auc(predictions, all));
    psk_table_add_number(table, log_loss / all.n);
    psk_table_add_number(table, calibration_error / all.n);
}

static void add_calibration(PskTable *table, const char *name, const GArray *predictions)
{
    Bin bins[N_BINS] = {0}, above = {0};
    Bin all = fill_bins(predictions, bins);
    for (guint i = 0; i < N_BINS; i++) {
        if (bins[i].n == 0)
            continue;
        above.n += bins[i].n;
        above.n_right += bins[i].n_right;
        psk_table_add_text(table, name);
        psk_table_add_number(table, bin_edges[i + 1]);
        psk_table_add_count(table, bins[i].n);
        psk_table_add_number(table, bins[i].confidence / bins[i].n);
        psk_table_add_share(table, psk_share_of(bins[i].n_right, bins[i].n));
        psk_table_add_share(table, psk_share_of(above.n_right, above.n));
        psk_table_add_number(table, (double)above.n_right / all.n_right);
    }
}

static void add_curves(GArray *precision, GArray *calibration, const GArray *predictions)
{
    Bin bins[N_BINS] = {0};
    Bin all = fill_bins(predictions, bins);
    for (guint i = N_BINS; i-- > 0;) {
        PskPoint point = {bins[i].confidence / bins[i].n, (double)bins[i].n_right / bins[i].n};
        if (bins[i].n >= LEAST_PAIRS_ON_CURVE)
            g_array_append_val(calibration, point);
    }
    for (guint n = 1, n_right = 0; n <= all.n && all.n_right > 0; n++) {
        n_right += g_array_index(predictions, Prediction, n - 1).right;
        PskPoint point = {(double)n_right / all.n_right, (double)n_right / n};
        if (n >= LEAST_PAIRS_ON_CURVE && (all.n - n) % (all.n / MOST_CURVE_POINTS + 1) == 0)
            g_array_append_val(precision, point);
    }
}

typedef struct {
    PskReport *report;
    PskTable *summary;
    PskCurveSet *precision;
    PskCurveSet *calibration;
} Output;

static Output start_output(PskReport *report)
{
    Output output = {report};
    output.summary =
        psk_report_add_table(report, "pairs", "part|pairs|right|AUC|log loss|calibration error",
                             "Pairs, by the combined method's confidence");
    output.precision = psk_report_add_curves(
        report, (PskCurveSet){"pairs", "Labelled pairs", "Recall", "Precision", TRUE});
    output.calibration = psk_report_add_curves(
        report, (PskCurveSet){"calibration", "Calibration", "Confidence", "Share right", TRUE});
    return output;
}

static void add_part(const Output *output, PskPart part, const GPtrArray *labels,
                     const double *confidences)
{
    static const char *const names[][PSK_N_VIEWS] = {
        {"cross-validated", "cross-validated, diverse"}, {"test", "test, diverse"}};
    PskTable *table = psk_report_add_table(
        output->report, part == PSK_PART_TEST ? "calibration_test" : "calibration",
        "phrases|from|pairs|mean confidence|right|precision from here up|recall", "Calibration, %s",
        part == PSK_PART_TEST ? "test part" : "five-fold cross-validation");
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++) {
        g_autoptr(GArray) predictions = list_predictions(labels, confidences, view);
        add_summary(output->summary, names[part][view], predictions);
        add_calibration(table, view == PSK_VIEW_ALL ? "all" : "diverse", predictions);
        add_curves(psk_curve_set_add(output->precision, names[part][view]),
                   psk_curve_set_add(output->calibration, names[part][view]), predictions);
    }
}

gboolean psk_evaluate_pairs(PskReport *report, const PskLabels *labels, const PskTask *task,
                            GError **error)
{
    PskConstraints constraints;
    if (!psk_constraints_load(&constraints, NULL, error))
        return FALSE;
    g_autoptr(GPtrArray) training =
        psk_labels_select(labels, PSK_LABEL_PAIR, (PskMethod){0}, PSK_PART_TRAINING);
    g_autoptr(GPtrArray) test =
        psk_labels_select(labels, PSK_LABEL_PAIR, (PskMethod){0}, PSK_PART_TEST);
    g_autofree PskPairExample *examples = psk_pair_examples_new(training);
    g_autofree double *confidences = g_new(double, MAX(training->len, test->len));
    g_autoptr(PskForest) forest =
        psk_forest_train(examples, training->len, &constraints, NULL, confidences, task, error);
    if (!forest)
        return FALSE;
    Output output = start_output(report);
    add_part(&output, PSK_PART_TRAINING, training, confidences);
    for (guint i = 0; i < test->len; i++) {
        const PskLabel *label = test->pdata[i];
        confidences[i] = psk_forest_calibrate(
            forest, psk_forest_score_pair(forest, label->features, label->phrases[0].template,
                                          label->phrases[1].template));
    }
    if (test->len > 0)
        add_part(&output, PSK_PART_TEST, test, confidences);
    return TRUE;
}

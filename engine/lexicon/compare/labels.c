#include "lexicon/compare/labels.h"

#include "base/data.h"
#include "base/error.h"
#include "ingest/lines.h"
#include "model/learn/logistic.h"

enum { FIRST_FEATURE = 2, LEAST_OF_EACH_ANSWER = 10 };
static const double PENALTY = 10;
static const char *const verdict_names[PSK_N_VERDICTS] = {"different", "event",    "overlap",
                                                          "forward",   "backward", "both"};

gboolean psk_verdict_parse(const char *name, PskVerdict *verdict, GError **error)
{
    if (g_str_equal(name, "story") || g_str_equal(name, "neither"))
        name = verdict_names[PSK_VERDICT_DIFFERENT];
    for (*verdict = 0; *verdict < PSK_N_VERDICTS; ++*verdict)
        if (g_str_equal(name, verdict_names[*verdict]))
            return TRUE;
    return psk_fail(error, PSK_ERROR_INPUT,
                    "the verdict must be different, event, overlap, forward, backward or both");
}

void psk_compare_labels_append_header(GString *text)
{
    g_string_append(text, "id\tverdict");
    for (guint i = 0; i < PSK_N_COMPARE_FEATURES; i++) {
        g_autofree char *name = psk_compare_dup_input_name(PSK_QUESTION_ENTAILS, i);
        g_string_append_printf(text, "\t%s", name);
    }
    g_string_append_c(text, '\n');
}

void psk_compare_labels_append(GString *text, const char *id, const PskCompareLabel *label)
{
    float values[PSK_N_COMPARE_INPUTS];
    psk_compare_list_inputs(PSK_QUESTION_ENTAILS, &label->features, values);
    g_string_append_printf(text, "%s\t%s", id, verdict_names[label->verdict]);
    for (guint i = 0; i < PSK_N_COMPARE_FEATURES; i++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(digits, sizeof digits, "%g", round(values[i] * 100.0) / 100);
        g_string_append(g_string_append_c(text, '\t'), digits);
    }
    g_string_append_c(text, '\n');
}

typedef struct {
    GArray *labels;
    gboolean has_header;
} Loading;

static gboolean read_header(const char *line, GError **error)
{
    g_autoptr(GString) header = g_string_new(NULL);
    psk_compare_labels_append_header(header);
    return g_str_equal(line, g_strchomp(header->str)) ||
           psk_fail(
               error, PSK_ERROR_INPUT,
               "these are not today's features: make the file with \"paraspike label compare\"");
}

static gboolean read_label(char *line, gpointer user_data, GError **error)
{
    Loading *loading = user_data;
    if (!loading->has_header)
        return loading->has_header = read_header(line, error);
    g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
    if (g_strv_length(fields) != FIRST_FEATURE + PSK_N_COMPARE_FEATURES)
        return psk_fail(error, PSK_ERROR_INPUT, "expected a value for each column of the header");
    PskCompareLabel label = {0};
    float values[PSK_N_COMPARE_FEATURES];
    for (guint i = 0; i < PSK_N_COMPARE_FEATURES; i++) {
        char *end;
        values[i] = (float)g_ascii_strtod(fields[FIRST_FEATURE + i], &end);
        if (*end || end == fields[FIRST_FEATURE + i] || !isfinite(values[i]))
            return psk_fail(error, PSK_ERROR_INPUT, "column %u is no number",
                            FIRST_FEATURE + i + 1);
    }
    memcpy(label.features.joint, values, sizeof label.features.joint);
    memcpy(label.features.sides, values + PSK_N_JOINT_FEATURES, sizeof label.features.sides);
    if (!psk_verdict_parse(fields[1], &label.verdict, error))
        return FALSE;
    g_array_append_val(loading->labels, label);
    return TRUE;
}

GArray *psk_compare_labels_load(const char *path, GError **error)
{
    g_autofree char *name = path ? g_strdup(path) : psk_data_dup_path("labels/compare.tsv.zst");
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PskCompareLabel));
    return psk_for_each_line(name, read_label, &(Loading){labels}, error) ? g_steal_pointer(&labels)
                                                                          : NULL;
}

static PskCompareFeatures exchange_sides(const PskCompareFeatures *features)
{
    PskCompareFeatures exchanged = *features;
    memcpy(exchanged.sides[0], features->sides[1], sizeof exchanged.sides[0]);
    memcpy(exchanged.sides[1], features->sides[0], sizeof exchanged.sides[1]);
    return exchanged;
}

/* A label is one example of `same_event`, and one of `entails` for each direction. */
static gboolean train(PskCompareModel *model, PskQuestion question, const GArray *labels,
                      GError **error)
{
    g_autofree float *values = g_new(float, (gsize)2 * labels->len * PSK_N_COMPARE_INPUTS);
    g_autofree float *targets = g_new(float, (gsize)2 * labels->len);
    guint n = 0, n_true = 0;
    for (guint i = 0; i < labels->len; i++) {
        const PskCompareLabel *label = &g_array_index(labels, PskCompareLabel, i);
        gboolean is_event = question == PSK_QUESTION_SAME_EVENT;
        guint n_examples = is_event ? 1 : label->verdict == PSK_VERDICT_EVENT ? 0 : 2;
        for (guint turn = 0; turn < n_examples; turn++) {
            PskCompareFeatures features = turn ? exchange_sides(&label->features) : label->features;
            gboolean holds = is_event ? label->verdict != PSK_VERDICT_DIFFERENT
                                      : label->verdict == PSK_VERDICT_BOTH ||
                                            label->verdict == PSK_VERDICT_FORWARD + turn;
            psk_compare_list_inputs(question, &features, values + (gsize)n * PSK_N_COMPARE_INPUTS);
            targets[n++] = holds ? 1 : 0;
            n_true += holds;
        }
    }
    if (MIN(n_true, n - n_true) < LEAST_OF_EACH_ANSWER)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s needs at least %d true and %d false examples, and has %u and %u",
                        psk_question_get_name(question), LEAST_OF_EACH_ANSWER, LEAST_OF_EACH_ANSWER,
                        n_true, n - n_true);
    gint8 signs[PSK_N_COMPARE_INPUTS];
    for (guint i = 0; i < PSK_N_COMPARE_INPUTS; i++)
        signs[i] = psk_compare_get_input_sign(i);
    PskLogisticProblem problem = {n, PSK_N_COMPARE_INPUTS, values, targets, NULL, signs, PENALTY};
    model->biases[question] = psk_logistic_fit(&problem, model->weights[question]);
    return TRUE;
}

gboolean psk_compare_model_train(PskCompareModel *model, const GArray *labels, GError **error)
{
    return train(model, PSK_QUESTION_SAME_EVENT, labels, error) &&
           train(model, PSK_QUESTION_ENTAILS, labels, error);
}

#include "lexicon/compare/model.h"

#include "base/data.h"
#include "model/model-file.h"
#include "model/sigmoid.h"

#define KIND "paraspike-compare"
enum { VERSION = 1 };

typedef struct {
    const char *name;
    gint8 sign;
} Feature;

#define AS_FEATURE(id, name, sign) {name, sign},
static const Feature joint_features[] = {PSK_JOINT_FEATURES(AS_FEATURE)};
static const Feature side_features[] = {PSK_SIDE_FEATURES(AS_FEATURE)};

const char *psk_question_get_name(PskQuestion question)
{
    return question == PSK_QUESTION_SAME_EVENT ? "same_event" : "entails";
}

void psk_compare_list_inputs(PskQuestion question, const PskCompareFeatures *features,
                             float *inputs)
{
    memcpy(inputs, features->joint, sizeof features->joint);
    for (guint i = 0; i < PSK_N_SIDE_FEATURES; i++) {
        gboolean turn =
            question == PSK_QUESTION_SAME_EVENT && features->sides[0][i] > features->sides[1][i];
        inputs[PSK_N_JOINT_FEATURES + i] = features->sides[turn][i];
        inputs[PSK_N_JOINT_FEATURES + PSK_N_SIDE_FEATURES + i] = features->sides[!turn][i];
    }
    for (guint i = 0; i < PSK_N_COMPARE_FEATURES; i++)
        inputs[PSK_N_COMPARE_FEATURES + i] = inputs[i] * features->joint[PSK_JOINT_BRIEF];
}

static const Feature *get_feature(guint input)
{
    input %= PSK_N_COMPARE_FEATURES;
    return input < PSK_N_JOINT_FEATURES
               ? &joint_features[input]
               : &side_features[(input - PSK_N_JOINT_FEATURES) % PSK_N_SIDE_FEATURES];
}

char *psk_compare_dup_input_name(PskQuestion question, guint input)
{
    static const char *const sides[PSK_N_QUESTIONS][2] = {{"lesser_", "greater_"},
                                                          {"first_", "second_"}};
    guint place = input % PSK_N_COMPARE_FEATURES;
    const char *side = place < PSK_N_JOINT_FEATURES
                           ? ""
                           : sides[question][(place - PSK_N_JOINT_FEATURES) / PSK_N_SIDE_FEATURES];
    return g_strconcat(place < input ? "brief_" : "", side, get_feature(input)->name, NULL);
}

gint8 psk_compare_get_input_sign(guint input)
{
    return get_feature(input)->sign;
}

/* From "same_event bias" and the like to the model's values. */
static GHashTable *index_weights(PskCompareModel *model)
{
    GHashTable *weights = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (PskQuestion question = 0; question < PSK_N_QUESTIONS; question++) {
        const char *prefix = psk_question_get_name(question);
        g_hash_table_insert(weights, g_strconcat(prefix, " bias", NULL), &model->biases[question]);
        for (guint i = 0; i < PSK_N_COMPARE_INPUTS; i++) {
            g_autofree char *name = psk_compare_dup_input_name(question, i);
            g_hash_table_insert(weights, g_strconcat(prefix, " ", name, NULL),
                                &model->weights[question][i]);
        }
    }
    return weights;
}

gboolean psk_compare_model_load(PskCompareModel *model, GError **error)
{
    *model = (PskCompareModel){0};
    g_autofree char *path = psk_data_dup_path("weights/" PSK_COMPARE_WEIGHTS_FILE);
    g_autofree char *text = psk_model_file_read(path, error);
    g_autoptr(PskModelFile) file =
        text ? psk_model_file_open(path, text, KIND, VERSION, error) : NULL;
    if (!file)
        return FALSE;
    g_autoptr(GHashTable) weights = index_weights(model);
    guint n_words = 0;
    for (const char *const *words; (words = psk_model_file_next(file, &n_words));) {
        g_autofree char *name = n_words == 3 ? g_strconcat(words[0], " ", words[1], NULL) : NULL;
        double *weight = name ? g_hash_table_lookup(weights, name) : NULL;
        if (!weight)
            return psk_model_file_fail(file, error,
                                       "expected same_event or entails, a feature and its weight");
        if (!psk_model_file_parse_number(file, words[2], weight, error))
            return FALSE;
    }
    return TRUE;
}

static void append_weight(GString *text, PskQuestion question, const char *name, double weight)
{
    /* Rounding keeps the file the same on machines whose last bits differ. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (weight != 0)
        g_string_append_printf(text, "%s %s %s\n", psk_question_get_name(question), name,
                               g_ascii_formatd(digits, sizeof digits, "%.3f", weight));
}

char *psk_compare_model_format(const PskCompareModel *model, const char *comment)
{
    GString *text = psk_model_file_begin(KIND, VERSION, comment);
    for (PskQuestion question = 0; question < PSK_N_QUESTIONS; question++) {
        append_weight(text, question, "bias", model->biases[question]);
        for (guint i = 0; i < PSK_N_COMPARE_INPUTS; i++) {
            g_autofree char *name = psk_compare_dup_input_name(question, i);
            append_weight(text, question, name, model->weights[question][i]);
        }
    }
    return g_string_free(text, FALSE);
}

double psk_compare_model_predict(const PskCompareModel *model, PskQuestion question,
                                 const PskCompareFeatures *features)
{
    float inputs[PSK_N_COMPARE_INPUTS];
    psk_compare_list_inputs(question, features, inputs);
    double score = model->biases[question];
    for (guint i = 0; i < PSK_N_COMPARE_INPUTS; i++)
        score += model->weights[question][i] * inputs[i];
    return psk_sigmoid(score);
}

/* The two logistic regressions of `compare`, and their file, weights/compare.weights:
 *
 *     paraspike-compare 1
 *     same_event bias -3.1
 *     same_event lesser_aligned 1.2
 *     entails second_implied 2.4
 *
 * Both have the joint features. `entails` has those of the first text and of the second;
 * `same_event` has the lesser and the greater of the two, so that their order does not matter.
 * Each feature counts again times `brief`, since one word decides between two short texts. */
#pragma once

#include "lexicon/compare/features.h"

#define PSK_COMPARE_WEIGHTS_FILE "compare.weights"

typedef enum { PSK_QUESTION_SAME_EVENT, PSK_QUESTION_ENTAILS, PSK_N_QUESTIONS } PskQuestion;

enum {
    PSK_N_COMPARE_FEATURES = PSK_N_JOINT_FEATURES + 2 * PSK_N_SIDE_FEATURES,
    PSK_N_COMPARE_INPUTS = 2 * PSK_N_COMPARE_FEATURES,
};

typedef struct {
    double biases[PSK_N_QUESTIONS];
    double weights[PSK_N_QUESTIONS][PSK_N_COMPARE_INPUTS];
} PskCompareModel;

const char *psk_question_get_name(PskQuestion question);

/* The values that the question's regression sees. Those of `entails` start with the features. */
void psk_compare_list_inputs(PskQuestion question, const PskCompareFeatures *features,
                             float *inputs);
char *psk_compare_dup_input_name(PskQuestion question, guint input);
gint8 psk_compare_get_input_sign(guint input);

/* The shipped one. */
gboolean psk_compare_model_load(PskCompareModel *model, GError **error);
char *psk_compare_model_format(const PskCompareModel *model, const char *comment);

double psk_compare_model_predict(const PskCompareModel *model, PskQuestion question,
                                 const PskCompareFeatures *features);

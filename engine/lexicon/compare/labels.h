/* The labels of `compare`, and training on them. A file has a header, and then for each pair of
 * texts an id, a verdict and the features, parted by tabs. It holds no text. */
#pragma once

#include "lexicon/compare/model.h"

/* data/judging/compare.txt defines them. */
typedef enum {
    PSK_VERDICT_DIFFERENT,
    PSK_VERDICT_EVENT, /* one event; whether either text implies the other was not judged */
    PSK_VERDICT_OVERLAP,
    PSK_VERDICT_FORWARD,
    PSK_VERDICT_BACKWARD,
    PSK_VERDICT_BOTH,
    PSK_N_VERDICTS,
} PskVerdict;

/* "story" and "neither", which labels of stories have, are DIFFERENT. */
gboolean psk_verdict_parse(const char *name, PskVerdict *verdict, GError **error);

typedef struct {
    PskVerdict verdict;
    PskCompareFeatures features;
} PskCompareLabel;

void psk_compare_labels_append_header(GString *text);
void psk_compare_labels_append(GString *text, const char *id, const PskCompareLabel *label);

/* Returns PskCompareLabels. A NULL path is the shipped file. */
GArray *psk_compare_labels_load(const char *path, GError **error);

gboolean psk_compare_model_train(PskCompareModel *model, const GArray *labels, GError **error);

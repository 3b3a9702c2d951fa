/* Comparing texts on files: two a line, scored against labels, and training. `lexicon` is a
 * release's folder or its lexicon file, or NULL for the shipped lexicon. */
#pragma once

#include "evaluate/lexicon/text-pairs.h"
#include "evaluate/report.h"
#include "lexicon/compare.h"
#include "pipeline/text/filter.h"

/* Appends the result of one line to `out`. Called on any thread. */
typedef void (*PskComparisonFormat)(GString *out, guint64 line, const PskComparison *comparison);

/* Blank lines are passed over. Any other line without two texts is skipped with a notice, and the
 * call then fails once all the rest is written. */
gboolean psk_compare_file(const char *path, const char *lexicon, PskComparisonFormat format,
                          PskWriteFunc write, const PskTask *task, GError **error);

PskReport *psk_evaluate_comparisons(const char *path, PskPairFormat format, const char *lexicon,
                                    const PskTask *task, GError **error);

/* The text of a label file (lexicon/compare/labels.h) for a file of PSK_PAIRS_HEADLINES. */
GString *psk_label_comparisons(const char *path, const char *lexicon, const PskTask *task,
                               GError **error);

/* The text of PSK_COMPARE_WEIGHTS_FILE. NULL `labels` are the shipped ones. */
char *psk_train_comparisons(const char *labels, GError **error);

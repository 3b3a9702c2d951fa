/* Extraction on files: from a text a line, and scored against labels. */
#pragma once

#include "evaluate/extraction/carb.h"
#include "evaluate/extraction/qanom.h"
#include "evaluate/extraction/titles.h"
#include "pipeline/text/filter.h"

/* Appends one proposition of the line `text` to `out`. `arguments` are the texts of both
 * slots, with "" for one that it lacks. Called on any thread. */
typedef void (*PskPropositionFormat)(GString *out, guint64 line, const char *text,
                                     const PskProposition *proposition,
                                     const char *const *arguments);

/* `only` is BY_PATTERN or BY_TREE for all that one extractor finds, or 0 for both, merged. */
gboolean psk_extract_file(const char *path, PskPropositionFlags only, PskPropositionFormat format,
                          PskWriteFunc write, const PskTask *task, GError **error);

/* Scores the titles of `news` that have verdicts in `labels`, or in the shipped file for NULL. */
gboolean psk_evaluate_titles(const char *const *news, const char *labels, PskTitlesScore *score,
                             const PskTask *task, GError **error);

gboolean psk_evaluate_carb(const char *path, PskCarbScore *score, GError **error);

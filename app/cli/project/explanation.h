/* What `explain` prints, as text or as JSON. Phrases are numbered as in the LP file. */
#pragma once

#include "core/story.h"
#include "query/evidence.h"
#include "query/explain.h"

/* In a large event, text shows the pairwise factors of the first phrases alone, unless `in_full`.
 */
void cli_print_explanation(const PskExplanation *explanation, const PskStory *story,
                           gboolean in_full);
void cli_print_explanation_json(const PskExplanation *explanation, const PskStory *story);

void cli_print_pair(const PskPairEvidence *evidence);
void cli_print_pair_json(const PskPairEvidence *evidence);

/* Distributional similarity over the whole corpus: what fills a predicate's slots, and which words
 * a verb takes. Alone it confuses opposites; beside the evidence of events it is the hybrid that
 * Zhang and Weld (2013, section 5.4) left open. */
#pragma once

#include "base/counts.h"
#include "core/reading.h"
#include "model/statistics/context-vectors.h"

enum { PSK_DISTRIBUTION_OF_SLOTS, PSK_DISTRIBUTION_OF_VERBS, PSK_N_DISTRIBUTION_TABLES };

/* The tables start empty: a filler counts once a day, so that one big story does not decide. */
void psk_distribution_count_day(PskMap *const *tables, const GPtrArray *propositions);

/* model/distribution-counts.h makes the vectors. */
typedef struct {
    PskContextVectors *vectors[PSK_N_DISTRIBUTION_TABLES];
} PskDistribution;

float psk_distribution_compare_slots(const PskDistribution *distribution, const PskPredicate *first,
                                     guint first_slot, const PskPredicate *second,
                                     guint second_slot);
float psk_distribution_compare_verbs(const PskDistribution *distribution, const PskPredicate *first,
                                     const PskPredicate *second);

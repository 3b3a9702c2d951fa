/* Distributional similarity over the whole corpus: what fills a predicate's slots, and which words
 * a verb takes. Alone it confuses opposites; beside the evidence of events it is the hybrid that
 * Zhang and Weld (2013, section 5.4) left open. */
#pragma once

#include "core/day.h"

typedef struct PskDistribution PskDistribution;

PskDistribution *psk_distribution_new(void);
void psk_distribution_free(PskDistribution *distribution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDistribution, psk_distribution_free)

/* `uses` is a day's propositions. */
void psk_distribution_add_day(PskDistribution *distribution, const GPtrArray *uses);
void psk_distribution_finish(PskDistribution *distribution);

/* Of two predicates' keys, each with one of its slots. */
float psk_distribution_compare_slots(const PskDistribution *distribution, guint32 first,
                                     int first_slot, guint32 second, int second_slot);

/* Of two predicates' verbs. */
float psk_distribution_compare_verbs(const PskDistribution *distribution, guint32 first,
                                     guint32 second);

/* How often each template is used, and with how many different arguments. */
#pragma once

#include "core/day.h"

typedef struct PskUsage PskUsage;

PskUsage *psk_usage_new(void);
void psk_usage_free(PskUsage *usage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskUsage, psk_usage_free)

/* Days come in order. */
void psk_usage_add_day(PskUsage *usage, const PskDay *day);

/* Templates here have {a0} first, and uses in a row with the same arguments count once. */

/* The log of its uses, scaled so that about 1 is the commonest templates' in a corpus of any
 * size. */
float psk_usage_measure_frequency(const PskUsage *usage, const PskPredicate *predicate);

/* ReVerb's lexical constraint (Fader et al., 2011, section 3.2): a phrase that takes few different
 * arguments is too specific to be a relation. The paper asks for 20 in 500 million sentences; for a
 * corpus a thousandth of that size we ask for 3, and nothing of a verb with one more word. */
gboolean psk_usage_is_general(const PskUsage *usage, const PskPredicate *predicate);

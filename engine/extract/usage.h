/* How many different arguments each template has had. A day counts each once. */
#pragma once

#include "base/counts.h"
#include "core/day.h"

void psk_usage_count_day(PskMap *counts, const PskDay *day);

/* The log of its uses, scaled so that about 1 is the commonest templates' in a corpus of any
 * size. */
float psk_usage_measure_frequency(const PskMap *counts, const PskPredicate *predicate);

/* ReVerb's lexical constraint (Fader et al., 2011, section 3.2): a phrase that takes few different
 * arguments is too specific to be a relation. The paper asks for 20 in 500 million sentences; for a
 * corpus a thousandth of that size we ask for 3, and nothing of a verb with one more word. */
gboolean psk_usage_is_general(const PskMap *counts, const PskPredicate *predicate);

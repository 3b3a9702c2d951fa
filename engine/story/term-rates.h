/* How many of a day's articles usually hold each term.
 *
 * The usual count is a geometric mean over the past days, in which a day weighs less as it ages.
 * Unlike an arithmetic mean it hardly moves when a term bursts for a week, so "Floyd" stays unusual
 * while "coronavirus" does not. */
#pragma once

#include "base/pack.h"
#include "story/terms.h"

typedef struct PskTermRates PskTermRates;

PskTermRates *psk_term_rates_new(void);
void psk_term_rates_free(PskTermRates *rates);

guint psk_term_rates_get_n_days(const PskTermRates *rates);

/* Takes the days in order. `terms` ascend, and `counts` has the articles that hold each. Sets
 * `expected` to the counts that the days before would give a day of this size. */
void psk_term_rates_add_day(PskTermRates *rates, const PskTerm *terms, const guint *counts,
                            guint n_terms, guint n_articles, float *expected);

void psk_term_rates_pack(const PskTermRates *rates, GString *bytes);

/* Fills new rates. */
void psk_term_rates_unpack(PskTermRates *rates, PskUnpacker *unpacker);

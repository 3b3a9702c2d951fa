#include "extract/usage.h"

#include <math.h>

enum { FEWEST_USES = 3, MOST_SPACES_IN_SHORT_TEMPLATE = 3 };
enum { ALL_PROPOSITIONS = 0 }; /* a key */

void psk_usage_count_day(PskMap *counts, const PskDay *day)
{
    g_autoptr(PskMap) seen = psk_map_new(0);
    for (guint i = 0; i < day->propositions->len; i++) {
        const PskProposition *proposition = day->propositions->pdata[i];
        guint64 use = proposition->predicate->id;
        for (guint slot = 0; slot < proposition->predicate->n_slots; slot++)
            use = psk_hash_join(use, psk_argument_hash_head(proposition, slot));
        psk_counts_at(counts, proposition->predicate->id)->n += psk_map_add(seen, use);
    }
    psk_counts_at(counts, ALL_PROPOSITIONS)->n += day->propositions->len;
}

float psk_usage_measure_frequency(const PskMap *counts, const PskPredicate *predicate)
{
    const double commonest_share = 0.01;
    return (float)(log1p(psk_counts_get(counts, predicate->id).n) /
                   log(3 + commonest_share * psk_counts_get(counts, ALL_PROPOSITIONS).n));
}

gboolean psk_usage_is_general(const PskMap *counts, const PskPredicate *predicate)
{
    guint n_spaces = 0;
    for (const char *at = predicate->template; *at; at++)
        n_spaces += *at == ' ';
    return n_spaces <= MOST_SPACES_IN_SHORT_TEMPLATE ||
           psk_counts_get(counts, predicate->id).n >= FEWEST_USES;
}

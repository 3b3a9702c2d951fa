#include "event/usage.h"

#include "base/hash.h"
#include "base/map.h"
#include "event/match.h"

#include <math.h>

enum { FEWEST_ARGUMENT_PAIRS = 3, MOST_SPACES_IN_SHORT_TEMPLATE = 3 };

typedef struct {
    guint32 n_uses;
    guint32 arguments[FEWEST_ARGUMENT_PAIRS]; /* hashes of the latest different pairs, or 0 */
} Record;

struct PskUsage {
    PskMap *records;
    guint64 n_propositions;
};

PskUsage *psk_usage_new(void)
{
    PskUsage *usage = g_new0(PskUsage, 1);
    usage->records = psk_map_new(sizeof(Record));
    return usage;
}

void psk_usage_free(PskUsage *usage)
{
    psk_map_free(usage->records);
    g_free(usage);
}

static guint32 hash_arguments(const PskProposition *proposition)
{
    return 1 | (guint32)psk_hash_join(psk_argument_hash_head(proposition, 0),
                                      psk_argument_hash_head(proposition, 1));
}

static void add_use(Record *record, guint32 arguments)
{
    for (int i = 0; i < FEWEST_ARGUMENT_PAIRS; i++)
        if (record->arguments[i] == arguments)
            return;
    record->arguments[record->n_uses++ % FEWEST_ARGUMENT_PAIRS] = arguments;
}

void psk_usage_add_day(PskUsage *usage, const PskDay *day)
{
    for (guint i = 0; i < day->propositions->len; i++, usage->n_propositions++) {
        const PskProposition *proposition = day->propositions->pdata[i];
        add_use(psk_map_get(usage->records, proposition->predicate->id),
                hash_arguments(proposition));
    }
}

static guint count_uses(const PskUsage *usage, const PskPredicate *predicate)
{
    const Record *record = psk_map_find(usage->records, predicate->id);
    return record ? record->n_uses : 0;
}

float psk_usage_measure_frequency(const PskUsage *usage, const PskPredicate *predicate)
{
    const double commonest_share = 0.01;
    return (float)(log1p(count_uses(usage, predicate)) /
                   log(3 + commonest_share * (double)usage->n_propositions));
}

gboolean psk_usage_is_general(const PskUsage *usage, const PskPredicate *predicate)
{
    guint n_spaces = 0;
    for (const char *at = predicate->template; *at; at++)
        n_spaces += *at == ' ';
    return n_spaces <= MOST_SPACES_IN_SHORT_TEMPLATE ||
           count_uses(usage, predicate) >= FEWEST_ARGUMENT_PAIRS;
}

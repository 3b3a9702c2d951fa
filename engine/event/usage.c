#include "event/usage.h"

#include "base/hash.h"
#include "base/map.h"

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

static guint32 hash_arguments(const char *text, const PskProposition *proposition)
{
    return 1 | (guint32)psk_hash_join(psk_span_hash_folded(proposition->args[0].head, text),
                                      psk_span_hash_folded(proposition->args[1].head, text));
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
    PskDayCursor cursor = {day};
    for (const PskProposition *proposition; (proposition = psk_day_next_proposition(&cursor));
         usage->n_propositions++)
        add_use(psk_map_get(usage->records, psk_hash_string(proposition->template)),
                hash_arguments(cursor.text, proposition));
}

static guint count_uses(const PskUsage *usage, const char *template)
{
    const Record *record = psk_map_find(usage->records, psk_hash_string(template));
    return record ? record->n_uses : 0;
}

float psk_usage_measure_frequency(const PskUsage *usage, const char *template)
{
    const double commonest_share = 0.01;
    return (float)(log1p(count_uses(usage, template)) /
                   log(3 + commonest_share * (double)usage->n_propositions));
}

gboolean psk_usage_is_general(const PskUsage *usage, const char *template)
{
    guint n_spaces = 0;
    for (const char *at = template; *at; at++)
        n_spaces += *at == ' ';
    return n_spaces <= MOST_SPACES_IN_SHORT_TEMPLATE ||
           count_uses(usage, template) >= FEWEST_ARGUMENT_PAIRS;
}

#include "event/usage.h"

#include "core/hash.h"
#include "core/map.h"

enum { FEWEST_ARGUMENT_PAIRS = 3, MOST_SPACES_IN_SHORT_TEMPLATE = 3 };

typedef struct {
    guint32 n_uses;
    guint32 n_days;
    PskDate last_day;
    guint32 arguments[FEWEST_ARGUMENT_PAIRS]; /* hashes of the latest different pairs, or 0 */
} Record;

struct PskUsage {
    PskMap *records;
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
    guint64 hash = 0;
    for (int i = 0; i < 2; i++)
        for (guint32 at = proposition->args[i].head.start; at < proposition->args[i].head.end; at++)
            hash = hash * 31 + (guint8)(text[at] | 0x20);
    return (guint32)psk_hash_mix(hash) | 1;
}

static void add_use(Record *record, PskDate date, guint32 arguments)
{
    record->n_days += record->n_days == 0 || record->last_day != date;
    record->last_day = date;
    for (int i = 0; i < FEWEST_ARGUMENT_PAIRS; i++)
        if (record->arguments[i] == arguments)
            return;
    record->arguments[record->n_uses++ % FEWEST_ARGUMENT_PAIRS] = arguments;
}

void psk_usage_add_day(PskUsage *usage, const PskDay *day)
{
    for (guint r = 0; r < day->n_readings; r++) {
        for (guint p = 0; p < day->readings[r].n_passages; p++) {
            const PskPassage *passage = &day->readings[r].passages[p];
            for (guint i = 0; i < passage->n_propositions; i++) {
                const PskProposition *proposition = &passage->propositions[i];
                add_use(psk_map_get(usage->records, psk_hash_string(proposition->template)),
                        day->date, hash_arguments(passage->text, proposition));
            }
        }
    }
}

guint psk_usage_count(const PskUsage *usage, const char *template)
{
    const Record *record = psk_map_find(usage->records, psk_hash_string(template));
    return record ? record->n_uses : 0;
}

guint psk_usage_count_days(const PskUsage *usage, const char *template)
{
    const Record *record = psk_map_find(usage->records, psk_hash_string(template));
    return record ? record->n_days : 0;
}

gboolean psk_usage_is_general(const PskUsage *usage, const char *template)
{
    guint n_spaces = 0;
    for (const char *at = template; *at; at++)
        n_spaces += *at == ' ';
    return n_spaces <= MOST_SPACES_IN_SHORT_TEMPLATE ||
           psk_usage_count(usage, template) >= FEWEST_ARGUMENT_PAIRS;
}

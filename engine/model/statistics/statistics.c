#include "model/statistics/statistics.h"

PskStatistics *psk_statistics_new(const PskWordNet *wordnet, GError **error)
{
    PskVerbSequences *sequences = psk_verb_sequences_new(wordnet, error);
    if (!sequences)
        return NULL;
    PskStatistics *statistics = g_new(PskStatistics, 1);
    *statistics = (PskStatistics){psk_boilerplate_new(),       psk_usage_new(),
                                  psk_subcategorization_new(), sequences,
                                  psk_cooccurrence_new(),      psk_distribution_new()};
    return statistics;
}

void psk_statistics_free(PskStatistics *statistics)
{
    psk_boilerplate_free(statistics->boilerplate);
    psk_usage_free(statistics->usage);
    psk_subcategorization_free(statistics->subcategorization);
    psk_verb_sequences_free(statistics->sequences);
    psk_cooccurrence_free(statistics->cooccurrence);
    psk_distribution_free(statistics->distribution);
    g_free(statistics);
}

void psk_statistics_add_day(PskStatistics *statistics, const PskDay *day, const PskTask *task)
{
    g_autoptr(GPtrArray) uses = g_ptr_array_new();
    for (guint i = 0; i < day->propositions->len; i++)
        if (!(((PskProposition *)day->propositions->pdata[i])->flags & PSK_PROPOSITION_OVERRULED))
            g_ptr_array_add(uses, day->propositions->pdata[i]);
    psk_boilerplate_add_day(statistics->boilerplate, day);
    psk_usage_add_day(statistics->usage, day);
    psk_subcategorization_add_day(statistics->subcategorization, uses);
    psk_verb_sequences_add_day(statistics->sequences, day);
    psk_cooccurrence_add_day(statistics->cooccurrence, day->date, uses);
    psk_distribution_add_day(statistics->distribution, uses);
}

void psk_statistics_finish(PskStatistics *statistics)
{
    psk_distribution_finish(statistics->distribution);
    psk_cooccurrence_finish(statistics->cooccurrence);
}

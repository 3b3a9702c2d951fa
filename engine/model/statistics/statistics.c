#include "model/statistics/statistics.h"

#include "extract/usage.h"
#include "story/boilerplate.h"

PskStatistics *psk_statistics_new(PskStatisticsUse use)
{
    PskStatistics *statistics = g_new0(PskStatistics, 1);
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++)
        if (use >> kind & 1)
            statistics->counts[kind] = psk_counts_new();
    return statistics;
}

void psk_statistics_free(PskStatistics *statistics)
{
    g_clear_pointer(&statistics->cooccurrence, psk_cooccurrence_free);
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++)
        g_clear_pointer(&statistics->counts[kind], psk_map_free);
    g_free(statistics);
}

/* Its size comes first, so that a table that is not wanted costs nothing. */
void psk_day_counts_pack_table(GString *bytes, const PskMap *counts)
{
    g_autoptr(GString) table = g_string_new(NULL);
    psk_pack_counts(table, counts);
    psk_pack_number(bytes, table->len);
    g_string_append_len(bytes, table->str, (gssize)table->len);
}

GBytes *psk_statistics_count_day(const PskDay *day, const PskWordNet *wordnet)
{
    g_autoptr(PskStatistics) own = psk_statistics_new(PSK_STATISTICS_ALL);
    g_autoptr(GPtrArray) propositions = g_ptr_array_new();
    for (guint i = 0; i < day->propositions->len; i++) {
        PskProposition *proposition = day->propositions->pdata[i];
        if (!(proposition->flags & PSK_PROPOSITION_OVERRULED))
            g_ptr_array_add(propositions, proposition);
    }
    psk_boilerplate_count_day(own->counts[PSK_COUNTS_SENTENCES], day);
    psk_usage_count_day(own->counts[PSK_COUNTS_USAGE], day);
    psk_subcategorization_count(own->counts[PSK_COUNTS_SHAPES], propositions);
    psk_verb_sequences_count_day(own->counts[PSK_COUNTS_SEQUENCES], day, wordnet);
    psk_cooccurrence_count_day(own->counts + PSK_COUNTS_COOCCURRENCE, propositions);
    psk_distribution_count_day(own->counts + PSK_COUNTS_DISTRIBUTION, propositions);
    GString *bytes = g_string_new(NULL);
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++)
        psk_day_counts_pack_table(bytes, own->counts[kind]);
    return g_string_free_to_bytes(bytes);
}

void psk_day_counts_split(GBytes *counts, PskUnpacker tables[PSK_N_COUNTS])
{
    PskUnpacker all = psk_unpacker_start(g_bytes_get_data(counts, NULL), g_bytes_get_size(counts));
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++) {
        gsize size = psk_unpack_count(&all);
        all.failed |= size > (gsize)(all.end - all.next);
        tables[kind] = (PskUnpacker){all.next, all.next + (all.failed ? 0 : size), all.failed};
        all.next = tables[kind].end;
    }
}

gboolean psk_day_counts_check(const PskUnpacker tables[PSK_N_COUNTS], GError **error)
{
    PskUnpacker all = {0};
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++)
        all.failed |= tables[kind].failed;
    return psk_unpacker_finish(&all, "count of a day", error);
}

gboolean psk_statistics_add(PskStatistics *statistics, GBytes *counts, int times, GError **error)
{
    PskUnpacker tables[PSK_N_COUNTS];
    psk_day_counts_split(counts, tables);
    for (PskCountsKind kind = 0; kind < PSK_N_COUNTS; kind++)
        if (statistics->counts[kind])
            psk_unpack_counts(&tables[kind], statistics->counts[kind], times);
    return psk_day_counts_check(tables, error);
}

void psk_statistics_finish(PskStatistics *statistics)
{
    g_clear_pointer(&statistics->cooccurrence, psk_cooccurrence_free);
    if (statistics->counts[PSK_COUNTS_COOCCURRENCE])
        statistics->cooccurrence =
            psk_cooccurrence_new(statistics->counts + PSK_COUNTS_COOCCURRENCE);
}

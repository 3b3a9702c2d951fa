#include "rank/alignment-counts.h"

#include "base/map.h"

struct PskAlignmentCounts {
    PskMap *by_pair;
    PskMap *seen; /* a pair joined with two sentences, which count for it once */
    PskMap *days;
};

PskAlignmentCounts *psk_alignment_counts_new(void)
{
    PskAlignmentCounts *counts = g_new(PskAlignmentCounts, 1);
    *counts = (PskAlignmentCounts){psk_map_new(sizeof(PskAlignmentCount)), psk_map_new(0),
                                   psk_map_new(0)};
    return counts;
}

void psk_alignment_counts_free(PskAlignmentCounts *counts)
{
    psk_map_free(counts->by_pair);
    psk_map_free(counts->seen);
    psk_map_free(counts->days);
    g_free(counts);
}

/* Each link is its count, its pair and its sentences. A count of 0 ends the event. */
void psk_alignment_pack_event(GString *bytes, const PskEvent *event, gboolean needs_two_outlets)
{
    for (guint i = 0; i < event->n_links; i++) {
        PskEvidenceLink link;
        if (!psk_evidence_link_init(&link, event, &event->links[i], needs_two_outlets))
            continue;
        psk_pack_number(bytes, link.n_text_pairs);
        psk_pack_number(bytes, link.pair);
        psk_pack_number(bytes, link.sentences);
    }
    psk_pack_number(bytes, 0);
}

gboolean psk_alignment_counts_add_day(PskAlignmentCounts *counts, PskDate day, GBytes *bytes,
                                      GError **error)
{
    if (g_bytes_get_size(bytes) > 0)
        psk_map_add(counts->days, (guint64)day);
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    while (unpacker.next < unpacker.end) {
        guint64 n_instances = psk_unpack_number(&unpacker, G_MAXUINT64);
        if (n_instances == 0)
            continue;
        guint64 pair = psk_unpack_number(&unpacker, G_MAXUINT64);
        psk_map_prefetch(counts->by_pair, pair);
        if (!psk_map_add(counts->seen,
                         psk_hash_join(pair, psk_unpack_number(&unpacker, G_MAXUINT64))))
            continue;
        PskAlignmentCount *count = psk_map_get(counts->by_pair, pair);
        count->n_instances += n_instances;
        count->n_days += count->n_days == 0 || count->last_day != day;
        count->last_day = day;
    }
    return psk_unpacker_finish(&unpacker, "evidence of a day", error);
}

PskAlignmentCount psk_alignment_counts_get(const PskAlignmentCounts *counts, guint64 pair)
{
    const PskAlignmentCount *count = psk_map_find(counts->by_pair, pair);
    return count ? *count : (PskAlignmentCount){0};
}

gboolean psk_alignment_counts_have_day(const PskAlignmentCounts *counts, PskDate day)
{
    return psk_map_find(counts->days, (guint64)day) != NULL;
}

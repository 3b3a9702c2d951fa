#include "rank/event-features.h"

#include "model/graph.h"

void psk_event_features_pack(GString *bytes, const PskGraph *graph, const PskEvidence *evidence)
{
    psk_pack_number(bytes, evidence->n_links);
    if (evidence->n_links == 0)
        return;
    psk_pack_number(bytes, graph->n_phrases);
    psk_pack_floats(bytes, graph->event, PSK_N_EVENT_FEATURES);
    psk_pack_floats(bytes, graph->unary, (gsize)graph->n_phrases * PSK_N_UNARY_FEATURES);
    for (const PskEvidenceLink *link = evidence->links; link < evidence->links + evidence->n_links;
         link++)
        psk_pack_floats(bytes, psk_graph_get_pairwise(graph, link->phrases[0], link->phrases[1]),
                        PSK_N_PAIRWISE_FEATURES);
}

static float *unpack_rows(PskUnpacker *unpacker, PskArena *arena, gsize n_rows, gsize length)
{
    float *values = psk_arena_array(arena, float, n_rows *length);
    psk_unpack_floats(unpacker, values, n_rows * length);
    return values;
}

gboolean psk_event_features_unpack_day(GBytes *bytes, PskArena *arena, GArray *events,
                                       GError **error)
{
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    while (unpacker.next < unpacker.end) {
        PskEventFeatures event = {.n_links = psk_unpack_number(&unpacker, G_MAXUINT16)};
        if (event.n_links > 0) {
            event.n_phrases = psk_unpack_number(&unpacker, PSK_MOST_PHRASES);
            event.event = unpack_rows(&unpacker, arena, 1, PSK_N_EVENT_FEATURES);
            event.unary = unpack_rows(&unpacker, arena, event.n_phrases, PSK_N_UNARY_FEATURES);
            event.pairwise = unpack_rows(&unpacker, arena, event.n_links, PSK_N_PAIRWISE_FEATURES);
        }
        g_array_append_val(events, event);
    }
    return psk_unpacker_finish(&unpacker, "evidence of a day", error);
}

#include "model/graph.h"

PskGraph psk_graph_make(PskArena *arena, guint n_phrases, guint n_articles)
{
    PskGraph graph = {.n_phrases = n_phrases, .n_articles = n_articles};
    graph.event = psk_arena_array(arena, float, PSK_N_EVENT_FEATURES);
    graph.unary = psk_arena_array(arena, float, (n_phrases * PSK_N_UNARY_FEATURES));
    graph.pairwise =
        psk_arena_array(arena, float, (psk_graph_count_pairwise(&graph) * PSK_N_PAIRWISE_FEATURES));
    graph.articles = psk_arena_array(arena, PskPhraseSet, n_articles);
    graph.conflicts = psk_arena_array(arena, PskPhraseSet, n_phrases);
    return graph;
}

#include "store/event-record.h"

#include "model/graph.h"

static void pack_mention(GString *bytes, const PskMention *mention)
{
    psk_pack_string(bytes, mention->article);
    psk_pack_string(bytes, mention->outlet);
    psk_pack_string(bytes, mention->url);
    psk_pack_signed(bytes, mention->published);
    psk_pack_number(bytes, mention->source);
    psk_pack_string(bytes, mention->text);
    psk_pack_string(bytes, mention->surface);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        psk_pack_span(bytes, mention->args[slot]);
    psk_pack_span(bytes, mention->predicate);
    psk_pack_number(bytes, mention->tense);
    psk_pack_number(bytes, mention->flags);
}

static void unpack_mention(PskUnpacker *unpacker, PskMention *mention)
{
    mention->article = psk_unpack_string(unpacker);
    mention->outlet = psk_unpack_string(unpacker);
    mention->url = psk_unpack_string(unpacker);
    mention->published = psk_unpack_signed(unpacker);
    mention->source = psk_unpack_number(unpacker, G_MAXUINT);
    mention->text = psk_unpack_string(unpacker);
    mention->surface = psk_unpack_string(unpacker);
    gsize length = strlen(mention->text);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        mention->args[slot] = psk_unpack_span(unpacker, length);
    mention->predicate = psk_unpack_span(unpacker, length);
    mention->tense = psk_unpack_number(unpacker, PSK_TENSE_FUTURE);
    mention->flags = psk_unpack_number(unpacker, G_MAXINT32);
}

static void pack_phrases(GString *bytes, const PskEvent *event)
{
    psk_pack_number(bytes, event->n_phrases);
    psk_pack_number(bytes, event->n_mentions);
    for (guint p = 0; p < event->n_phrases; p++) {
        const PskPhrase *phrase = &event->phrases[p];
        psk_pack_predicate(bytes, phrase->predicate);
        psk_pack_number(bytes, phrase->map);
        psk_pack_number(bytes, phrase->n_articles);
        psk_pack_number(bytes, phrase->n_mentions);
        for (guint i = 0; i < phrase->n_mentions; i++)
            pack_mention(bytes, &event->mentions[phrase->first_mention + i]);
    }
}

static void unpack_phrases(PskUnpacker *unpacker, PskEvent *event)
{
    event->n_phrases = psk_unpack_count(unpacker);
    event->phrases = psk_arena_array(event->arena, PskPhrase, event->n_phrases);
    guint n_mentions = psk_unpack_count(unpacker);
    event->mentions = psk_arena_array(event->arena, PskMention, n_mentions);
    for (guint p = 0; p < event->n_phrases; p++) {
        PskPhrase *phrase = &event->phrases[p];
        PskPredicate *predicate = psk_arena_array(event->arena, PskPredicate, 1);
        psk_unpack_predicate(unpacker, predicate);
        phrase->predicate = predicate;
        phrase->map = psk_unpack_number(unpacker, psk_slot_map_count(predicate->n_slots) - 1);
        phrase->template = psk_predicate_write(predicate, phrase->map, event->arena);
        phrase->n_articles = psk_unpack_number(unpacker, G_MAXUINT);
        phrase->first_mention = event->n_mentions;
        phrase->n_mentions = psk_unpack_number(unpacker, n_mentions - event->n_mentions);
        unpacker->failed |= phrase->n_mentions == 0;
        for (guint i = 0; i < phrase->n_mentions; i++) {
            PskMention *mention = &event->mentions[event->n_mentions++];
            mention->phrase = p;
            unpack_mention(unpacker, mention);
        }
    }
}

static void pack_graph(GString *bytes, const PskGraph *graph)
{
    psk_pack_number(bytes, graph->n_phrases);
    if (graph->n_phrases == 0)
        return;
    psk_pack_number(bytes, graph->n_articles);
    for (guint i = 0; i < graph->n_articles; i++)
        psk_pack_number(bytes, graph->articles[i]);
    for (guint i = 0; i < graph->n_phrases; i++)
        psk_pack_number(bytes, graph->conflicts[i]);
    psk_pack_floats(bytes, graph->event, PSK_N_EVENT_FEATURES);
    psk_pack_floats(bytes, graph->unary, graph->n_phrases * PSK_N_UNARY_FEATURES);
    psk_pack_floats(bytes, graph->pairwise,
                    psk_graph_count_pairwise(graph) * PSK_N_PAIRWISE_FEATURES);
}

static void unpack_graph(PskUnpacker *unpacker, PskEvent *event)
{
    guint n_phrases = psk_unpack_number(unpacker, PSK_MOST_PHRASES);
    if (n_phrases == 0)
        return;
    unpacker->failed |= n_phrases != event->n_phrases;
    PskGraph graph = psk_graph_make(event->arena, n_phrases, psk_unpack_count(unpacker));
    for (guint i = 0; i < graph.n_articles; i++)
        graph.articles[i] = psk_unpack_number(unpacker, (1U << n_phrases) - 1);
    for (guint i = 0; i < n_phrases; i++)
        graph.conflicts[i] = psk_unpack_number(unpacker, (1U << n_phrases) - 1);
    psk_unpack_floats(unpacker, graph.event, PSK_N_EVENT_FEATURES);
    psk_unpack_floats(unpacker, graph.unary, n_phrases * PSK_N_UNARY_FEATURES);
    psk_unpack_floats(unpacker, graph.pairwise,
                      psk_graph_count_pairwise(&graph) * PSK_N_PAIRWISE_FEATURES);
    event->graph = graph;
}

void psk_pack_event(GString *bytes, const PskEvent *event)
{
    psk_pack_number(bytes, event->id);
    psk_pack_signed(bytes, event->day);
    psk_pack_number(bytes, event->n_args);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        psk_pack_string(bytes, event->args[slot]);
    psk_pack_number(bytes, event->n_articles);
    psk_pack_number(bytes, event->n_outlets);
    psk_pack_double(bytes, event->spike);
    psk_pack_number(bytes, event->story);
    psk_pack_number(bytes, event->n_phrases_dropped);
    pack_phrases(bytes, event);
    pack_graph(bytes, &event->graph);
    psk_pack_number(bytes, event->assignment.z != FALSE);
    psk_pack_number(bytes, event->assignment.y);
    psk_pack_double(bytes, event->assignment.objective);
}

PskEvent *psk_event_unpack(const void *bytes, gsize size, GError **error)
{
    g_autoptr(PskEvent) event = psk_event_new();
    PskUnpacker unpacker = psk_unpacker_start(psk_arena_copy(event->arena, bytes, size), size);
    event->id = psk_unpack_number(&unpacker, G_MAXUINT64);
    event->day = psk_unpack_signed(&unpacker);
    event->n_args = psk_unpack_number(&unpacker, PSK_MOST_SLOTS);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        event->args[slot] = psk_unpack_string(&unpacker);
    event->n_articles = psk_unpack_number(&unpacker, G_MAXUINT);
    event->n_outlets = psk_unpack_number(&unpacker, G_MAXUINT);
    event->spike = psk_unpack_double(&unpacker);
    event->story = psk_unpack_number(&unpacker, G_MAXUINT64);
    event->n_phrases_dropped = psk_unpack_number(&unpacker, G_MAXUINT);
    unpack_phrases(&unpacker, event);
    unpack_graph(&unpacker, event);
    event->assignment.z = psk_unpack_number(&unpacker, 1) != 0;
    event->assignment.y = psk_unpack_number(&unpacker, G_MAXUINT32);
    event->assignment.objective = psk_unpack_double(&unpacker);
    return psk_unpacker_finish(&unpacker, "event", error) ? g_steal_pointer(&event) : NULL;
}

GBytes *psk_event_pack(const PskEvent *event)
{
    GString *bytes = g_string_new(NULL);
    psk_pack_event(bytes, event);
    return g_string_free_to_bytes(bytes);
}

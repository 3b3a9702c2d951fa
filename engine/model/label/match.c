#include "model/label/match.h"

#include "core/template.h"
#include "model/factors.h"

typedef struct {
    int places[PSK_MOST_PHRASES]; /* of each labelled phrase among the event's, or -1 */
    guint n_shared;
    guint n_anchored;
} Alignment;

static gboolean is_anchored(const PskLabelledPhrase *labelled, const PskEvent *event,
                            const PskPhrase *phrase)
{
    for (guint i = 0; i < phrase->n_mentions; i++)
        for (guint j = 0; j < labelled->n_anchors; j++)
            if (g_str_equal(event->mentions[phrase->first_mention + i].article,
                            labelled->anchors[j].article))
                return TRUE;
    return FALSE;
}

static Alignment align_one_way(const PskLabel *label, const PskEvent *event, PskSlotMap map)
{
    Alignment alignment = {0};
    PskPhraseSet taken = 0;
    for (guint i = 0; i < label->n_phrases; i++) {
        g_autofree char *template = g_strdup(label->phrases[i].template);
        if (map == PSK_SLOTS_CROSSED)
            psk_template_swap_slots(template);
        alignment.places[i] = -1;
        for (guint j = 0; j < event->n_phrases && alignment.places[i] < 0; j++) {
            if (psk_phrase_set_has(taken, j) || !g_str_equal(template, event->phrases[j].template))
                continue;
            taken |= 1U << j;
            alignment.places[i] = (int)j;
            alignment.n_shared++;
            alignment.n_anchored += is_anchored(&label->phrases[i], event, &event->phrases[j]);
        }
    }
    return alignment;
}

static guint rate(const Alignment *alignment)
{
    return alignment->n_anchored * (PSK_MOST_PHRASES + 1) + alignment->n_shared;
}

/* The event may now have its arguments in the other order. */
static Alignment align(const PskLabel *label, const PskEvent *event)
{
    Alignment in_line = align_one_way(label, event, PSK_SLOTS_IN_LINE);
    Alignment crossed = align_one_way(label, event, PSK_SLOTS_CROSSED);
    return rate(&crossed) > rate(&in_line) ? crossed : in_line;
}

guint psk_label_rate_event(const PskLabel *label, const PskEvent *event)
{
    Alignment alignment = align(label, event);
    gboolean same_id = label->id == event->id;
    if (alignment.n_shared < 2 || (alignment.n_anchored == 0 && !same_id))
        return 0;
    return 2 * rate(&alignment) + same_id;
}

PskPhraseSet psk_label_get_gold_in_event(const PskLabel *label, const PskEvent *event)
{
    Alignment alignment = align(label, event);
    PskPhraseSet gold = 0;
    for (guint i = 0; i < label->n_phrases; i++)
        if (alignment.places[i] >= 0 && psk_phrase_set_has(label->gold, i))
            gold |= 1U << alignment.places[i];
    return gold;
}

/* Only an article with several phrases constrains anything, and only once. */
static void add_article(PskGraph *graph, PskPhraseSet phrases)
{
    for (guint i = 0; i < graph->n_articles; i++)
        if (graph->articles[i] == phrases)
            return;
    if (psk_phrase_set_count(phrases) >= 2)
        graph->articles[graph->n_articles++] = phrases;
}

static PskGraph copy_part(PskArena *arena, const PskGraph *whole, const guint *places, guint n)
{
    PskGraph part = psk_graph_make(arena, n, whole->n_articles);
    memcpy(part.event, whole->event, sizeof(float) * PSK_N_EVENT_FEATURES);
    for (guint i = 0; i < n; i++) {
        memcpy(psk_graph_get_unary(&part, i), psk_graph_get_unary(whole, places[i]),
               sizeof(float) * PSK_N_UNARY_FEATURES);
        for (guint j = 0; j < i; j++) {
            memcpy(psk_graph_get_pairwise(&part, i, j),
                   psk_graph_get_pairwise(whole, places[i], places[j]),
                   sizeof(float) * PSK_N_PAIRWISE_FEATURES);
            if (psk_phrase_set_has(whole->conflicts[places[i]], places[j]))
                psk_graph_add_conflict(&part, i, j);
        }
    }
    part.n_articles = 0;
    for (guint article = 0; article < whole->n_articles; article++) {
        PskPhraseSet held = 0;
        for (guint i = 0; i < n; i++)
            held |= (PskPhraseSet)psk_phrase_set_has(whole->articles[article], places[i]) << i;
        add_article(&part, held);
    }
    return part;
}

void psk_label_match_event(PskLabel *label, const PskEvent *event, PskArena *arena)
{
    Alignment alignment = align(label, event);
    PskLabelledPhrase *phrases = psk_arena_array(arena, PskLabelledPhrase, label->n_phrases);
    guint places[PSK_MOST_PHRASES], n_shared = 0, next_lacking = alignment.n_shared;
    PskPhraseSet gold = 0;
    for (guint i = 0; i < label->n_phrases; i++) {
        guint number = alignment.places[i] >= 0 ? n_shared++ : next_lacking++;
        phrases[number] = label->phrases[i];
        gold |= (PskPhraseSet)psk_phrase_set_has(label->gold, i) << number;
        if (alignment.places[i] < 0)
            continue;
        places[number] = alignment.places[i];
        phrases[number].head =
            psk_arena_string(arena, event->phrases[places[number]].predicate->root, -1);
    }
    label->phrases = phrases;
    label->gold = gold;
    label->matched_id = event->id;
    label->graph = copy_part(arena, &event->graph, places, n_shared);
}

#include "query/verdicts.h"

#include "core/template.h"
#include "event/link.h"
#include "model/feature.h"
#include "query/confidence.h"
#include "query/events.h"
#include "query/state.h"

static gboolean find_phrases(const PskEvent *event, guint64 pair, guint phrases[2])
{
    for (phrases[1] = 1; phrases[1] < event->graph.n_phrases; phrases[1]++)
        for (phrases[0] = 0; phrases[0] < phrases[1]; phrases[0]++)
            if (psk_templates_identify(event->phrases[phrases[0]].template,
                                       event->phrases[phrases[1]].template) == pair)
                return TRUE;
    return FALSE;
}

/* From the event's arguments to the slots of the pair as it is listed. */
static PskSlotMap find_map(const PskEvent *event, const guint phrases[2])
{
    g_autofree char *first = g_strdup(event->phrases[phrases[0]].template);
    g_autofree char *second = g_strdup(event->phrases[phrases[1]].template);
    return psk_templates_normalize((char *[]){first, second}).swapped ? PSK_SLOTS_CROSSED
                                                                      : PSK_SLOTS_IN_LINE;
}

/* Sets `rivals` to the true phrases that keep the false one out. */
static PskGraphVerdict explain_false(const PskEvent *event, guint phrase, PskPhraseSet *rivals)
{
    const PskGraph *graph = &event->graph;
    *rivals = graph->conflicts[phrase] & event->assignment.y;
    if (!event->assignment.z || *rivals)
        return *rivals ? PSK_GRAPH_CONFLICT : PSK_GRAPH_EVENT_FALSE;
    for (guint i = 0; i < graph->n_articles; i++)
        if (psk_phrase_set_has(graph->articles[i], phrase))
            *rivals |= graph->articles[i] & event->assignment.y;
    return *rivals ? PSK_GRAPH_ONE_ARTICLE : PSK_GRAPH_OUTWEIGHED;
}

static gboolean has_independent_mentions(const PskEvent *event, const guint phrases[2])
{
    const PskPhrase *first = &event->phrases[phrases[0]], *second = &event->phrases[phrases[1]];
    for (guint i = 0; i < first->n_mentions; i++)
        for (guint j = 0; j < second->n_mentions; j++)
            if (psk_mentions_are_independent(&event->mentions[first->first_mention + i],
                                             &event->mentions[second->first_mention + j]))
                return TRUE;
    return FALSE;
}

static PskRankingVerdict explain_unranked(const PskEvent *event, const guint phrases[2])
{
    if (psk_phrase_set_has(event->graph.conflicts[phrases[0]], phrases[1]))
        return PSK_RANKING_CONFLICT;
    return has_independent_mentions(event, phrases) ? PSK_RANKING_TOO_UNLIKELY
                                                    : PSK_RANKING_ONE_SOURCE;
}

static void describe_ranked(const PskPair *pair, PskVerdicts *verdicts)
{
    verdicts->ranking =
        pair->confidence >= PSK_DEFAULT_MIN_CONFIDENCE ? PSK_RANKING_LIKELY : PSK_RANKING_UNLIKELY;
    if (!pair->features)
        return;
    verdicts->n_events_holding = lroundf(pair->features[PSK_PAIR_CHOSEN] * (float)pair->n_events);
    /* The features hold the days' probabilities: as a sum, and as that over the days plus one. */
    float sum = expm1f(pair->features[PSK_PAIR_VERB_EVENTS]);
    float mean = pair->features[PSK_PAIR_VERB_LINK];
    if (pair->diverse)
        verdicts->n_verb_days = mean > 0 ? (int)MAX(0, lroundf(sum / mean) - 1) : 0;
}

static const char *write_phrase(const PskEvent *event, guint phrase, PskSlotMap map,
                                PskArena *arena)
{
    return psk_template_remap(psk_arena_string(arena, event->phrases[phrase].template, -1), map,
                              arena);
}

gboolean psk_query_find_verdicts(PskQuery *query, guint64 pair, const PskPair *ranked,
                                 guint64 event_id, PskArena *arena, PskVerdicts *verdicts,
                                 GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(PskEvent) event = hold ? psk_query_load_event(query, event_id, error) : NULL;
    guint phrases[2];
    *verdicts = (PskVerdicts){.n_verb_days = -1};
    if (!event || !query->result->is_calibrated || !find_phrases(event, pair, phrases))
        return event != NULL;
    PskSlotMap map = find_map(event, phrases);
    guint side = psk_phrase_set_has(event->assignment.y, phrases[0]);
    verdicts->templates[0] = write_phrase(event, phrases[side], map, arena);
    verdicts->templates[1] = write_phrase(event, phrases[!side], map, arena);
    PskPhraseSet rivals = 0;
    verdicts->graph = psk_phrase_set_has(event->assignment.y, phrases[side])
                          ? PSK_GRAPH_HOLDS_BOTH
                          : explain_false(event, phrases[side], &rivals);
    if (rivals)
        verdicts->rival = write_phrase(event, g_bit_nth_lsf(rivals, -1), map, arena);
    if (ranked)
        describe_ranked(ranked, verdicts);
    else
        verdicts->ranking = psk_corrections_reject(query->corrections, pair)
                                ? PSK_RANKING_REJECTED
                                : explain_unranked(event, phrases);
    return TRUE;
}

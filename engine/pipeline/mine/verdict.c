#include "pipeline/mine/verdict.h"

#include "core/template.h"
#include "model/sigmoid.h"

/* Every two phrases are compared, so an event without a limit would take quadratic time. */
enum { MOST_ALIGNED_PHRASES = 100 };

void psk_verdict_clear(PskVerdict *verdict)
{
    g_clear_pointer(&verdict->event, psk_event_free);
    g_clear_pointer(&verdict->links, g_free);
    g_clear_pointer(&verdict->frames, g_free);
    g_clear_pointer(&verdict->probabilities, g_free);
}

static void classify_links(PskVerdict *verdict, const PskGraph *graph, const PskWeights *weights)
{
    PskFactors factors;
    psk_factors_init(&factors, graph, psk_weights_get_vector(weights, PSK_MODEL_PAIRWISE), NULL);
    verdict->probabilities = g_new(float, verdict->n_links);
    for (guint i = 0; i < verdict->n_links; i++) {
        const guint *phrases = verdict->links[i].phrases;
        verdict->probabilities[i] =
            (float)psk_sigmoid(psk_factors_score_link(&factors, phrases[0], phrases[1]));
    }
}

static PskFrame *read_frames(const PskFeatureSources *sources, const PskCandidate *candidate)
{
    const PskEvent *event = candidate->event;
    PskFrame *frames = g_new(PskFrame, event->n_phrases);
    for (guint p = 0; p < event->n_phrases; p++)
        frames[p] =
            psk_frame_read(sources->frames,
                           candidate->members[event->phrases[p].first_mention].claim->proposition);
    return frames;
}

PskVerdict psk_verdict_decide(const PskGroup *group, const PskFeatureSources *sources,
                              const PskWeights *weights, PskMethodKind method, PskSolver *solver)
{
    g_autoptr(PskCandidate) candidate = psk_candidate_new(group, PSK_MOST_PHRASES);
    PskEvent *event = candidate->event;
    PskVerdict verdict = {.frames = read_frames(sources, candidate)};
    verdict.links = psk_links_find_all(candidate, &verdict.n_links);
    psk_features_make_graph(sources, candidate, verdict.frames, verdict.links);
    event->assignment = psk_decide(solver, weights, method, &event->graph, NULL);
    classify_links(&verdict, &event->graph, weights);
    verdict.event = g_steal_pointer(&candidate->event);
    return verdict;
}

/* Copies of one text are no instance. */
static gboolean joins_two_stories(const PskEvent *event, const PskLink *link)
{
    return link->n_examples > 0 && event->mentions[link->examples[0][0]].story !=
                                       event->mentions[link->examples[0][1]].story;
}

static gboolean contradicts(const PskFeatureSources *sources, const PskEvent *event,
                            const PskFrame *frames, const PskLink *link)
{
    guint i = link->phrases[0], j = link->phrases[1];
    return sources->opposites &&
           psk_frames_contradict(sources->opposites, &frames[i], &frames[j],
                                 psk_template_is_reversed(event->phrases[i].template) !=
                                     psk_template_is_reversed(event->phrases[j].template));
}

PskVerdict psk_verdict_align(const PskGroup *group, const PskFeatureSources *sources)
{
    g_autoptr(PskCandidate) candidate = psk_candidate_new(group, MOST_ALIGNED_PHRASES);
    guint n_links;
    PskVerdict verdict = {.links = psk_links_find_all(candidate, &n_links)};
    verdict.frames = sources ? read_frames(sources, candidate) : NULL;
    for (guint i = 0; i < n_links; i++)
        if (joins_two_stories(candidate->event, &verdict.links[i]) &&
            !(sources && contradicts(sources, candidate->event, verdict.frames, &verdict.links[i])))
            verdict.links[verdict.n_links++] = verdict.links[i];
    if (sources && verdict.n_links > 0)
        psk_features_measure_event(sources, candidate, NULL);
    verdict.event = g_steal_pointer(&candidate->event);
    return verdict;
}

#include "model/features/phrase-features.h"

#include "core/map.h"

/* A lead's job is to say again what the title said, so each is a discourse of its own. */
static guint64 find_discourse(const PskFeatureSources *sources, const PskClaim *claim)
{
    gboolean is_apart =
        !sources->as_published && claim->sentence->passage->kind == PSK_PASSAGE_LEAD;
    return (guintptr)claim->article + is_apart;
}

/* The hard factors of one event-mention per discourse: the phrases of each discourse that has
 * several. Copies give the same set, which is listed once. */
static GArray *list_articles(const PskFeatureSources *sources, const PskCandidate *candidate)
{
    const PskEvent *event = candidate->event;
    g_autoptr(PskMap) phrases = psk_map_new(sizeof(PskPhraseSet));
    for (guint m = 0; m < event->n_mentions; m++)
        *(PskPhraseSet *)psk_map_get(phrases,
                                     find_discourse(sources, candidate->members[m].claim)) |=
            1U << event->mentions[m].phrase;

    GArray *articles = g_array_new(FALSE, FALSE, sizeof(PskPhraseSet));
    g_autoptr(PskMap) listed = psk_map_new(0);
    for (guint m = 0; m < event->n_mentions; m++) {
        const PskPhraseSet *set =
            psk_map_get(phrases, find_discourse(sources, candidate->members[m].claim));
        if ((*set & (*set - 1)) != 0 && psk_map_add(listed, *set))
            g_array_append_vals(articles, set, 1);
    }
    return articles;
}

void psk_features_make_graph(const PskFeatureSources *sources, PskCandidate *candidate,
                             const PskFrame *frames, const PskLink *links)
{
    PskEvent *event = candidate->event;
    g_autoptr(GArray) articles = list_articles(sources, candidate);
    PskGraph graph = psk_graph_make(event->arena, event->n_phrases, articles->len);
    for (guint i = 0; i < articles->len; i++)
        graph.articles[i] = g_array_index(articles, PskPhraseSet, i);
    psk_features_measure_event(sources, candidate, graph.event);

    PskPhraseProfile profiles[PSK_MOST_PHRASES];
    for (guint p = 0; p < event->n_phrases; p++) {
        profiles[p] = psk_phrase_profile_make(sources, candidate, p, &frames[p]);
        psk_features_fill_unary(sources, candidate, p, &profiles[p],
                                psk_graph_get_unary(&graph, p));
    }
    for (const PskLink *link = links; link < links + psk_graph_count_pairwise(&graph); link++) {
        float *features = psk_graph_get_pairwise(&graph, link->phrases[0], link->phrases[1]);
        features[PSK_PAIRWISE_BIAS] = 1;
        features[PSK_PAIRWISE_FEW_RIVALS] = 1.0F / (float)(event->n_phrases - 1);
        const float *first = psk_graph_get_unary(&graph, link->phrases[0]);
        const float *second = psk_graph_get_unary(&graph, link->phrases[1]);
        features[PSK_PAIRWISE_WEAKER_READING] =
            MIN(first[PSK_UNARY_CONFIDENCE], second[PSK_UNARY_CONFIDENCE]);
        features[PSK_PAIRWISE_RARER_SHAPE] =
            MIN(first[PSK_UNARY_SHAPE_SHARE], second[PSK_UNARY_SHAPE_SHARE]);
        psk_features_compare_wording(sources, &profiles[link->phrases[0]],
                                     &profiles[link->phrases[1]], features);
        psk_features_compare_use(sources, candidate, profiles, link, features);
    }
    event->graph = graph;
}

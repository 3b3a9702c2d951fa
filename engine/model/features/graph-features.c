#include "model/features/phrase-features.h"

#include "base/map.h"

#include <math.h>

/* A lead opens by saying again what the title said. The rest of it adds other facts. */
static gboolean may_restate_title(const PskProposition *proposition)
{
    return proposition->sentence->kind == PSK_PASSAGE_LEAD &&
           !psk_passage_is_late(proposition->sentence) &&
           !(proposition->flags & (PSK_PROPOSITION_COPULAR | PSK_PROPOSITION_SUBORDINATE));
}

/* An article's phrases that exclude one another. */
typedef struct {
    PskPhraseSet with_title;
    PskPhraseSet within_lead;
} Discourses;

/* The hard factors of one event-mention per discourse. Copies give the same sets, listed once. */
static GArray *list_articles(const PskFeatureSources *sources, const PskEvent *event)
{
    g_autoptr(PskMap) discourses = psk_map_new(sizeof(Discourses));
    for (guint m = 0; m < event->n_mentions; m++) {
        const PskProposition *proposition = event->mentions[m].proposition;
        Discourses *own = psk_map_get(discourses, (guintptr)proposition->sentence->article);
        PskPhraseSet phrase = 1U << event->mentions[m].phrase;
        if (!sources->settings->lead_restates_title || !may_restate_title(proposition))
            own->with_title |= phrase;
        if (sources->settings->lead_restates_title &&
            proposition->sentence->kind == PSK_PASSAGE_LEAD)
            own->within_lead |= phrase;
    }

    GArray *articles = g_array_new(FALSE, FALSE, sizeof(PskPhraseSet));
    g_autoptr(PskMap) listed = psk_map_new(0);
    for (guint m = 0; m < event->n_mentions; m++) {
        const Discourses *own =
            psk_map_get(discourses, (guintptr)event->mentions[m].proposition->sentence->article);
        const PskPhraseSet sets[] = {own->with_title, own->within_lead};
        for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
            if ((sets[i] & (sets[i] - 1)) != 0 && psk_map_add(listed, sets[i]))
                g_array_append_val(articles, sets[i]);
    }
    return articles;
}

/* Whether anything but the two arguments speaks for the phrases' meaning the same. */
static gboolean has_evidence(const float *features)
{
    static const guint kinds[] = {
        PSK_PAIRWISE_SAME_HEAD,      PSK_PAIRWISE_SHARED_STEM, PSK_PAIRWISE_SAME_OBJECT,
        PSK_PAIRWISE_SYNONYMS,       PSK_PAIRWISE_HYPERNYM,    PSK_PAIRWISE_SISTERS,
        PSK_PAIRWISE_PARALLEL_VERBS, PSK_PAIRWISE_RESTATED,    PSK_PAIRWISE_CONTEXT_SIMILARITY,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (features[kinds[i]] > 0)
            return TRUE;
    return FALSE;
}

/* Reports of one happening converge on a few verbs. Where every article has its own, and most have
 * nothing in common, they report several things, and two phrases need evidence of their own. */
static gboolean is_scattered(const PskEvent *event, const PskGraph *graph, const PskLink *links)
{
    enum { FEWEST_PHRASES = 4 };
    guint n_links = psk_graph_count_pairwise(graph), n_bare = 0;
    for (const PskLink *link = links; link < links + n_links; link++)
        n_bare += !has_evidence(psk_graph_get_pairwise(graph, link->phrases[0], link->phrases[1]));
    return event->n_phrases >= FEWEST_PHRASES && event->phrases[0].n_articles == 1 &&
           2 * n_bare > n_links;
}

/* Verbs that the news keeps joining with "and" name two acts: "shot and killed". */
static gboolean are_two_acts(const float *features)
{
    static const float HABITUAL = 1;
    return features[PSK_PAIRWISE_CONJOINED] >= HABITUAL;
}

static void find_conflicts(const PskOpposites *opposites, const PskEvent *event, PskGraph *graph)
{
    const PskLink *links = event->links;
    gboolean needs_evidence = is_scattered(event, graph, links);
    for (const PskLink *link = links; link < links + psk_graph_count_pairwise(graph); link++) {
        guint i = link->phrases[0], j = link->phrases[1];
        const float *features = psk_graph_get_pairwise(graph, i, j);
        if ((needs_evidence && !has_evidence(features)) || are_two_acts(features) ||
            psk_phrases_contradict(opposites, &event->phrases[i], &event->phrases[j]))
            psk_graph_add_conflict(graph, i, j);
    }
}

void psk_features_make_graph(const PskFeatureSources *sources, PskEvent *event)
{
    const PskLink *links = event->links;
    g_autoptr(GArray) articles = list_articles(sources, event);
    PskGraph graph = psk_graph_make(event->arena, event->n_phrases, articles->len);
    for (guint i = 0; i < articles->len; i++)
        graph.articles[i] = g_array_index(articles, PskPhraseSet, i);
    psk_features_measure_event(sources, event, graph.event);

    PskPhraseProfile profiles[PSK_MOST_PHRASES];
    for (guint p = 0; p < event->n_phrases; p++) {
        profiles[p] = psk_phrase_profile_make(sources, event, p);
        psk_features_fill_unary(sources, event, p, &profiles[p], psk_graph_get_unary(&graph, p));
    }
    for (const PskLink *link = links; link < links + psk_graph_count_pairwise(&graph); link++) {
        float *features = psk_graph_get_pairwise(&graph, link->phrases[0], link->phrases[1]);
        features[PSK_PAIRWISE_BIAS] = 1;
        features[PSK_PAIRWISE_FEW_RIVALS] = 1.0F / (float)(event->n_phrases - 1);
        const float *first = psk_graph_get_unary(&graph, link->phrases[0]);
        const float *second = psk_graph_get_unary(&graph, link->phrases[1]);
        features[PSK_PAIRWISE_WEAKER_READING] =
            MIN(first[PSK_UNARY_CONFIDENCE], second[PSK_UNARY_CONFIDENCE]);
        features[PSK_PAIRWISE_BOTH_COMMON] =
            MIN(first[PSK_UNARY_SUPPORT_SHARE], second[PSK_UNARY_SUPPORT_SHARE]);
        features[PSK_PAIRWISE_RARER_SHAPE] =
            MIN(first[PSK_UNARY_SHAPE_SHARE], second[PSK_UNARY_SHAPE_SHARE]);
        features[PSK_PAIRWISE_ONE_LOOKS_BACK] =
            fabsf(first[PSK_UNARY_LOOKS_BACK] - second[PSK_UNARY_LOOKS_BACK]);
        psk_features_compare_predicates(sources, &profiles[link->phrases[0]],
                                        &profiles[link->phrases[1]], features);
        psk_features_compare_contexts(sources, event, profiles, link, features);
    }
    if (sources->settings->rules_out_conflicts)
        find_conflicts(sources->opposites, event, &graph);
    event->graph = graph;
}

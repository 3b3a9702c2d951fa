#include "corpus.h"

Corpus corpus_start(void)
{
    PskWordNet *wordnet = psk_wordnet_load(NULL);
    return (Corpus){wordnet, psk_typer_new(wordnet, NULL), psk_pooling_new(wordnet, NULL),
                    psk_arena_new(), g_array_new(FALSE, FALSE, sizeof(PskScoredPair))};
}

void corpus_clear(Corpus *corpus)
{
    psk_pooling_free(corpus->pooling);
    psk_typer_free(corpus->typer);
    g_array_unref(corpus->pairs);
    psk_arena_free(corpus->arena);
    psk_wordnet_free(corpus->wordnet);
}

PskPhrase corpus_read_phrase(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "|", 2);
    g_auto(GStrv) words = g_strsplit(parts[0], " ", -1);
    gboolean is_passive = parts[1] && !g_strv_contains((const char *const *)words, parts[1]);
    return test_build_phrase(parts[0], parts[1], PSK_PREDICATE_VERB, is_passive);
}

void corpus_add(Corpus *corpus, const char *first, const char *second, const char *arg0,
                const char *arg1, guint first_story, guint n_stories)
{
    PskPhrase phrases[] = {corpus_read_phrase(first), corpus_read_phrase(second)};
    PskPair *pair = psk_arena_array(corpus->arena, PskPair, 1);
    *pair = (PskPair){
        .id = corpus->pairs->len + 1,
        .confidence = 0.9,
        .n_events = n_stories,
        .n_days = n_stories,
        .n_outlets = 2,
        .instances = psk_arena_array(corpus->arena, PskInstance, n_stories),
        .n_kept_instances = n_stories,
        .predicates = {phrases[0].predicate, phrases[1].predicate},
        .map = psk_phrases_get_map(&phrases[0], &phrases[1]),
    };
    g_array_append_vals(corpus->pairs, &(PskScoredPair){pair}, 1);
    PskEvidencePhrase seen[] = {{phrases[0].predicate, phrases[0].map},
                                {phrases[1].predicate, phrases[1].map}};
    for (guint i = 0; i < n_stories; i++) {
        PskEvidence event = {.id = ++corpus->n_events,
                             .args = {arg0, arg1},
                             .phrases = seen,
                             .n_phrases = 2,
                             .story = first_story + i};
        event.first_article = event.id;
        psk_typer_read_event(corpus->typer, &event);
        psk_pooling_add_event(corpus->pooling, &event);
        pair->instances[i] =
            (PskInstance){event.id, (PskDate)(first_story + i), .map = phrases[0].map};
    }
}

const GPtrArray *corpus_pool(Corpus *corpus)
{
    psk_pooling_add_pairs(corpus->pooling, corpus->pairs);
    return psk_pooling_finish(corpus->pooling, NULL, NULL);
}

#include "model/features/phrase-features.h"

#include <math.h>

static gboolean uses_head(const PskPassage *passage, const char *head)
{
    for (guint i = 0; i < passage->n_propositions; i++)
        if (g_str_equal(passage->propositions[i].predicate->head, head))
            return TRUE;
    return FALSE;
}

static void compare_mentions(const PskProposition *a, const PskProposition *b, float share,
                             float *features)
{

    /* A noun has no tense. */
    gboolean have_tenses =
        a->predicate->kind != PSK_PREDICATE_NOUN && b->predicate->kind != PSK_PREDICATE_NOUN;
    gboolean clash =
        a->tense != b->tense && a->tense != PSK_TENSE_PRESENT && b->tense != PSK_TENSE_PRESENT;
    gboolean together =
        a->sentence == b->sentence || (!g_str_equal(a->predicate->head, b->predicate->head) &&
                                       (uses_head(a->sentence, b->predicate->head) ||
                                        uses_head(b->sentence, a->predicate->head)));
    guint64 story = a->sentence->article->story;
    features[PSK_PAIRWISE_SAME_STORY] += story && story == b->sentence->article->story ? share : 0;
    features[PSK_PAIRWISE_SAME_TENSE] += have_tenses && a->tense == b->tense ? share : 0;
    features[PSK_PAIRWISE_TENSE_CLASH] += clash ? share : 0;
    features[PSK_PAIRWISE_SAME_SENTENCE] += together ? share : 0;
    features[PSK_PAIRWISE_ASSERTION_DIFFERS] +=
        (a->flags ^ b->flags) & PSK_PROPOSITION_ASSERTED ? share : 0;
    features[PSK_PAIRWISE_ARTICLE_SIMILARITY] +=
        share * psk_vector_cosine(&a->sentence->article->vector, &b->sentence->article->vector);
}

static void collect_span(const PskVocabulary *vocabulary, const PskProposition *proposition,
                         PskSpan span, GArray *terms)
{
    psk_terms_collect(vocabulary, proposition->sentence->text + span.start, psk_span_length(span),
                      terms);
}

static float compare_remainders(const PskVocabulary *vocabulary,
                                const PskProposition *const propositions[2], GArray *terms)
{
    g_array_set_size(terms, 0);
    for (int i = 0; i < 2; i++) {
        collect_span(vocabulary, propositions[i], propositions[i]->span, terms);
        for (guint slot = 0; slot < propositions[i]->predicate->n_slots; slot++)
            collect_span(vocabulary, propositions[i], propositions[i]->args[slot].core, terms);
    }
    psk_terms_make_set(terms);
    return psk_vector_cosine_without(&propositions[0]->sentence->vector,
                                     &propositions[1]->sentence->vector, terms);
}

/* The share of `terms` that the vector has; 1 where there are none. */
static float measure_presence(const GArray *terms, const PskTermVector *vector)
{
    guint n_found = 0;
    for (guint i = 0; i < terms->len; i++)
        n_found += psk_vector_get_weight(vector, g_array_index(terms, PskTerm, i)) > 0;
    return terms->len ? (float)n_found / (float)terms->len : 1;
}

/* Reduction can make "the death of Okonta" and "the death of a star" one argument. */
static float compare_arguments(const PskVocabulary *vocabulary, const PskMention *const mentions[2],
                               GArray *terms)
{
    float least = 1;
    for (guint slot = 0; slot < mentions[0]->proposition->predicate->n_slots; slot++) {
        float sum = 0;
        for (int i = 0; i < 2; i++) {
            const PskProposition *proposition = mentions[i]->proposition;
            g_array_set_size(terms, 0);
            collect_span(vocabulary, proposition,
                         psk_mention_get_argument(mentions[i], slot)->whole, terms);
            sum += measure_presence(terms, &mentions[!i]->proposition->sentence->vector);
        }
        least = MIN(least, sum / 2);
    }
    return least;
}

static float find_unmatched_words(const PskVocabulary *vocabulary, const PskPredicate *predicate,
                                  const PskProposition *other, GArray *terms)
{
    g_array_set_size(terms, 0);
    for (guint i = 0; i < predicate->objects.n; i++)
        psk_terms_collect(vocabulary, predicate->objects.items[i], -1, terms);
    return 1 - measure_presence(terms, &other->sentence->vector);
}

static void compare_example(const PskVocabulary *vocabulary, const PskEvent *event,
                            const PskPhraseProfile *profiles, const PskLink *link, float *features)
{
    const PskMention *const mentions[2] = {&event->mentions[link->examples[0][0]],
                                           &event->mentions[link->examples[0][1]]};
    const PskProposition *const propositions[2] = {mentions[0]->proposition,
                                                   mentions[1]->proposition};
    g_autoptr(GArray) terms = g_array_sized_new(FALSE, FALSE, sizeof(PskTerm), 32);
    double seconds_apart = (double)(propositions[0]->sentence->article->published -
                                    propositions[1]->sentence->article->published);
    features[PSK_PAIRWISE_DAYS_APART] = (float)(fabs(seconds_apart) / PSK_SECONDS_PER_DAY);
    features[PSK_PAIRWISE_BOTH_TITLES] =
        (float)(propositions[0]->sentence->kind == PSK_PASSAGE_TITLE &&
                propositions[1]->sentence->kind == PSK_PASSAGE_TITLE);
    for (guint slot = 0; slot < event->n_args; slot++)
        features[PSK_PAIRWISE_ARGUMENTS_DIFFER] +=
            (float)(psk_mention_get_argument(mentions[0], slot)->entity->literal !=
                    psk_mention_get_argument(mentions[1], slot)->entity->literal) /
            (float)event->n_args;
    features[PSK_PAIRWISE_SENTENCE_SIMILARITY] = link->similarity;
    features[PSK_PAIRWISE_CONTEXT_SIMILARITY] = compare_remainders(vocabulary, propositions, terms);
    features[PSK_PAIRWISE_ARGUMENT_OVERLAP] = compare_arguments(vocabulary, mentions, terms);
    for (int i = 0; i < 2; i++)
        features[PSK_PAIRWISE_WORDS_UNMATCHED] +=
            find_unmatched_words(vocabulary, profiles[link->phrases[i]].predicate, propositions[!i],
                                 terms) /
            2;
}

void psk_features_compare_contexts(const PskFeatureSources *sources, const PskEvent *event,
                                   const PskPhraseProfile *profiles, const PskLink *link,
                                   float *features)
{
    const PskPhraseProfile *first = &profiles[link->phrases[0]];
    const PskPhraseProfile *second = &profiles[link->phrases[1]];
    float share = 1.0F / (float)(first->n_mentions * second->n_mentions);
    for (guint i = 0; i < first->n_mentions; i++)
        for (guint j = 0; j < second->n_mentions; j++)
            compare_mentions(event->mentions[first->mentions[i]].proposition,
                             event->mentions[second->mentions[j]].proposition, share, features);
    features[PSK_PAIRWISE_SAME_ARTICLE] = (float)(link->n_text_pairs == 0);
    if (link->n_examples > 0)
        compare_example(sources->vocabulary, event, profiles, link, features);
}
